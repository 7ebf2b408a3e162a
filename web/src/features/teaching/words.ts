import type { Schemas } from "../../api/client";

export const KINDS = { practice: "Practice", assessment: "Assessment" };
export const MODES = {
  skills: "Skills: the condition and stage are given",
  diagnostic: "Diagnostic: the condition is hidden",
};
export const COUNTING = { best: "The best", last: "The last", first: "The first" };
export const ROLES = { learner: "Learner", teacher: "Teacher", administrator: "Administrator" };

export function count(number: number, noun: string): string {
  return `${number.toLocaleString()} ${noun}${number === 1 ? "" : "s"}`;
}

export function formatAttempts(number: number | null, counting: keyof typeof COUNTING): string {
  if (number === 1) return "One";
  return `${number ?? "No limit"} (${COUNTING[counting].toLowerCase()} counts)`;
}

export function formatMark(total: number | null): string {
  return total === null ? "–" : total.toLocaleString(undefined, { maximumFractionDigits: 1 });
}

/** In the reader's zone, which it names: a teacher and a learner may be in different ones. */
export function formatDue(iso: string): string {
  return new Date(iso).toLocaleString(undefined, {
    year: "numeric",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
}

/** As a datetime-local input holds it. */
export function toLocalInput(time: string | number): string {
  const date = new Date(time);
  return new Date(+date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function groupsOf(members: Schemas["Enrolled"][]): string[] {
  return [...new Set(members.map((member) => member.group).filter(Boolean))].toSorted();
}

export function matches(member: Schemas["Enrolled"], search: string): boolean {
  const text = `${member.name} ${member.login} ${member.group}`;
  return text.toLowerCase().includes(search.trim().toLowerCase());
}
