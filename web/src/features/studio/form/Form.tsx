import { isWithin } from "../draft";
import { Control, Controls } from "./Control";
import { useForm } from "./context";
import { Notes } from "./Frame";

/** A case has a section for each of its parts. Anything else fits one page. */
export function Form() {
  const { item, fields, place, setPlace } = useForm();
  const section = fields.find(({ name }) => name === place[0]) ?? fields[0];
  if (item.kind !== "case" || !section) {
    return (
      <div className="card stack">
        <Controls fields={fields} path={[]} />
        <Notes path={[]} />
      </div>
    );
  }
  return (
    <div className="stack">
      <nav className="row studio-sections" aria-label="Parts of the case">
        {fields.map(({ name, label }) => (
          <button
            key={name}
            type="button"
            className="small"
            aria-pressed={name === section.name}
            onClick={() => setPlace([name])}
          >
            {label}
            {item.errors.some(({ path }) => isWithin(path, [name])) && (
              <span className="studio-warning" role="img" aria-label="incomplete">
                !
              </span>
            )}
          </button>
        ))}
      </nav>
      <div className="card studio-section">
        <Control key={section.name} field={section} path={[section.name]} />
      </div>
    </div>
  );
}
