import type { Schemas } from "../../../api/client";

export interface Scope {
  since?: string;
  until?: string;
  task_id?: string;
  learner_id?: string;
  group?: string;
  condition?: string;
}

/** A figure in a report, as the query for the moments behind it. */
export interface Focus extends Scope {
  title: string;
  skill?: Schemas["LabelView"]["id"];
  dimension?: string;
}

/** The reader's own midnight, some days after a YYYY-MM-DD. */
export function midnight(day: string, daysLater = 0): string {
  const date = new Date(`${day}T00:00`);
  date.setDate(date.getDate() + daysLater);
  return date.toISOString();
}

export function scopeOf(address: URLSearchParams): Scope {
  const get = (name: string) => address.get(name) || undefined;
  const day = (name: string, daysLater: number) => {
    const text = get(name) ?? "";
    // A year that is still being typed is not a filter yet.
    return /^2[01]\d\d-/.test(text) && Date.parse(text) ? midnight(text, daysLater) : undefined;
  };
  return {
    since: day("from", 0),
    until: day("to", 1),
    task_id: get("task"),
    learner_id: get("learner"),
    group: get("group"),
    condition: get("condition"),
  };
}
