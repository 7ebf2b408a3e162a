/** A draft is plain JSON of any shape, which these functions never change in place. */
export type Draft = Record<string, unknown>;
export type Path = readonly (string | number)[];

export function isRecord(value: unknown): value is Draft {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function textOf(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

export function valueAt(value: unknown, path: Path): unknown {
  return path.reduce((found, step) => (found as Draft | undefined)?.[step], value);
}

export function withValue(draft: Draft, path: Path, value: unknown): Draft {
  function put(into: unknown, [step, ...rest]: Path): unknown {
    if (step === undefined) return value;
    const part = put(valueAt(into, [step]), rest);
    if (typeof step === "number") return Object.assign([...listOf(into)], { [step]: part });
    return { ...(isRecord(into) ? into : {}), [step]: part };
  }
  return put(draft, path) as Draft;
}

export function withAdded(draft: Draft, path: Path, ...entries: unknown[]): Draft {
  return withValue(draft, path, [...listOf(valueAt(draft, path)), ...entries]);
}

export function isWithin(path: Path, outer: Path): boolean {
  return outer.every((step, at) => path[at] === step);
}

export function newId(): string {
  return `n${crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36)}`;
}

const FACT_REFERENCES = ["leads_to", "facts", "after"];

/** Points every reference to a fact at its new id, or with null drops them. */
export function withFactReferences(draft: Draft, from: unknown, to: string | null): Draft {
  function walk(value: unknown, refers: boolean): unknown {
    if (Array.isArray(value)) {
      return value.map((part) => walk(part, refers)).filter((part) => !refers || part !== null);
    }
    if (!isRecord(value)) return refers && value === from ? to : value;
    return Object.fromEntries(
      Object.entries(value).map(([name, x]) => [name, walk(x, FACT_REFERENCES.includes(name))]),
    );
  }
  return walk(draft, false) as Draft;
}

/** Both editors' changes to `base`, or null where they changed the same field differently. */
export function merged(base: Draft, mine: Draft, theirs: Draft): Draft | null {
  const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
  const hasIds = (list: unknown) =>
    list === undefined || (Array.isArray(list) && list.every((x) => valueAt(x, ["id"])));
  let clashed = false;

  function each(...sides: [unknown, unknown][][]): [unknown, unknown][] {
    const [b, m, t] = sides.map((side) => new Map(side));
    const keys = new Set([...(t?.keys() ?? []), ...(m?.keys() ?? [])]);
    return [...keys]
      .map((key): [unknown, unknown] => [key, merge(b?.get(key), m?.get(key), t?.get(key))])
      .filter(([, value]) => value !== undefined);
  }

  function merge(b: unknown, m: unknown, t: unknown): unknown {
    if (same(b, m)) return t;
    if (same(b, t) || same(m, t)) return m;
    if (isRecord(m) && isRecord(t)) {
      return Object.fromEntries(each(...[b ?? {}, m, t].map((side) => Object.entries(side))));
    }
    if (m && t && [b, m, t].every(hasIds)) {
      const byId = (side: unknown) =>
        listOf(side).map((x): [unknown, unknown] => [valueAt(x, ["id"]), x]);
      return each(...[b, m, t].map(byId)).map(([, entry]) => entry);
    }
    clashed = true;
    return m;
  }

  const result = merge(base, mine, theirs) as Draft;
  return clashed ? null : result;
}
