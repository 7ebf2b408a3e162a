import type { Schemas } from "../../api/client";

export type Entry = Schemas["LibraryEntry"];
export type Item = Schemas["LibraryDraft"];
export type Kind = Entry["kind"];

export const KINDS: Record<Kind, { title: string; intro: string; published: string }> = {
  case: {
    title: "Cases",
    intro: "The clients that learners talk to.",
    published:
      "Learners can practise with this version at once, and new tasks can use it. Published tasks and past sessions keep the version they had.",
  },
  rubric: {
    title: "Rubrics",
    intro: "How sessions are scored.",
    published: "New tasks can use this version. Published tasks keep the version they had.",
  },
  note: {
    title: "Knowledge notes",
    intro: "Everyday knowledge that cases can draw on, such as how a condition feels day to day.",
    published: "Any teacher can add this note to a case. Cases that have it already do not change.",
  },
};

export const ANONYMITY = "Leave out anything that could identify a real person.";

export function isKind(name: string | undefined): name is Kind {
  return name !== undefined && Object.hasOwn(KINDS, name);
}

export function addressOf(entry: Entry): string {
  return `/library/${entry.kind}/${entry.id}`;
}

export function itemPath({ kind, id }: Pick<Entry, "kind" | "id">) {
  return { params: { path: { kind, item_id: id } } };
}

export function statusOf(entry: Entry): string {
  if (entry.shipped) return "Built in";
  if (entry.retired) return "Retired";
  if (!entry.version) return "Draft";
  const edited = entry.revision > entry.published_revision;
  return `Version ${entry.version}${edited ? ", edited since" : ""}`;
}
