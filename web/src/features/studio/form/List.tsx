import {
  isRecord,
  listOf,
  newId,
  type Path,
  textOf,
  valueAt,
  withAdded,
  withFactReferences,
  withValue,
} from "../draft";
import { Addition } from "./additions";
import { Condition } from "./Condition";
import { Controls } from "./Control";
import { type ControlProps, type FormField, useForm, useValue } from "./context";
import { Fold, Group } from "./Frame";
import { Tick } from "./inputs";

export function List({ field, path }: ControlProps) {
  const { item, edit, goTo } = useForm();
  const entries = listOf(useValue({ field, path })[0]);

  function add() {
    edit((draft) => withAdded(draft, path, field.has_ids ? { id: newId() } : {}));
    goTo([...path, entries.length]);
  }

  return (
    <Group field={field} path={path}>
      <div className="stack tight" hidden={!entries.length}>
        {[...entries.keys()].map((index) => (
          <ListEntry key={index} field={field} path={path} index={index} />
        ))}
      </div>
      {!item.shipped && (
        <div className="row">
          <button type="button" onClick={add}>
            Add {/^[aeiou]/i.test(field.item) ? "an" : "a"} {field.item}
          </button>
          <Addition path={path} />
        </div>
      )}
    </Group>
  );
}

function ListEntry({ field, path, index }: ControlProps & { index: number }) {
  const { item, draft, edit, goTo } = useForm();
  const here = [...path, index];
  const entry = valueAt(draft, here);
  const words = textOf(valueAt(entry, [field.heading]));
  const options = field.fields.find(({ name }) => name === field.heading)?.options;
  const heading = options?.find(({ value }) => value === words)?.label ?? words;

  function remove() {
    edit((draft) => {
      const rest = withValue(draft, path, listOf(valueAt(draft, path)).toSpliced(index, 1));
      return field.model === "Fact" ? withFactReferences(rest, valueAt(entry, ["id"]), null) : rest;
    }, `Removed the ${field.item}.`);
    goTo(path);
  }

  const title = (
    <>
      {heading || `New ${field.item}`} <span className="muted small">{remarkOn(field, entry)}</span>
    </>
  );
  return (
    <Fold path={here} title={title}>
      {field.model === "Condition" ? (
        <Condition fields={field.fields} path={here} />
      ) : (
        <Controls fields={field.fields} path={here} />
      )}
      {field.model === "Fact" && <SuicideAnswer path={here} />}
      {!item.shipped && (
        <button type="button" className="danger small" onClick={remove}>
          Remove this {field.item}
        </button>
      )}
    </Fold>
  );
}

/** What is worth seeing of an entry while it is folded. */
function remarkOn(field: FormField, entry: unknown): string {
  if (!isRecord(entry)) return "";
  const { depth, stage, side, weight, points } = entry;
  if (depth === "trust" || stage) return "· Locked at first";
  if (field.model === "Dimension" && weight) return `· Weight ${weight}`;
  if (points) return `· ${Number(points) > 0 ? "Earns" : "Costs"} ${Math.abs(Number(points))}`;
  const sides = field.fields.find(({ name }) => name === "side")?.options;
  return side ? `· ${sides?.find(({ value }) => value === side)?.label}` : "";
}

/** The director finds this fact by its id. */
const SUICIDE = "suicide";

function SuicideAnswer({ path }: { path: Path }) {
  const { draft, edit } = useForm();
  const id = valueAt(draft, [...path, "id"]);

  function choose(on: boolean) {
    edit((draft) => {
      const rename = (from: unknown, to: string) => {
        const at = listOf(draft.facts).findIndex((fact) => valueAt(fact, ["id"]) === from);
        if (at >= 0)
          draft = withFactReferences(withValue(draft, ["facts", at, "id"], to), from, to);
      };
      rename(SUICIDE, newId());
      if (on) rename(id, SUICIDE);
      return draft;
    });
  }

  const label = "This is their answer when asked about suicide";
  return <Tick label={label} on={id === SUICIDE} onChange={choose} />;
}
