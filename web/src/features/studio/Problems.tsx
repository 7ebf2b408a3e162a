import type { Path } from "./draft";
import { type FormField, useForm } from "./form/context";

/** Where a problem is, in the form's own words. */
function placeOf(fields: FormField[], [step, ...rest]: Path): string[] {
  const field = fields.find(({ name }) => name === step);
  if (!field) return [];
  const [index, ...inner] = rest;
  if (field.widget !== "list" || typeof index !== "number") {
    return [field.label, ...placeOf(field.fields, rest)];
  }
  const entry = `${field.item[0]?.toUpperCase()}${field.item.slice(1)} ${index + 1}`;
  return [entry, ...placeOf(field.fields, inner)];
}

export function Problems({ onGo }: { onGo?: () => void }) {
  const { item, fields, goTo } = useForm();
  const groups = [
    { title: "Needed before publishing", problems: item.errors },
    { title: "Worth a look", problems: item.warnings },
  ].filter(({ problems }) => problems.length);
  if (!groups.length) return <p className="notice good">Nothing is missing.</p>;
  return groups.map(({ title, problems }) => (
    <section key={title} className="stack tight">
      <h3>{title}</h3>
      <ul className="stack tight small">
        {problems.map(({ path, message }) => (
          <li key={[...path, message].join()}>
            <button
              type="button"
              className="studio-link"
              onClick={() => {
                onGo?.();
                goTo(path);
              }}
            >
              {placeOf(fields, path).join(" › ") || `The whole ${item.kind}`}
            </button>
            <p>{message}</p>
          </li>
        ))}
      </ul>
    </section>
  ));
}
