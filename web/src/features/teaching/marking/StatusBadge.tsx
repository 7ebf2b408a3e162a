import type { Schemas } from "../../../api/client";

const STATUSES = {
  running: ["In progress", ""],
  void: ["Does not count", ""],
  second_marking: ["With a second marker", ""],
  to_sign: ["To sign", "warning"],
  signed: ["Signed, to release", "good"],
  released: ["Released", "good"],
  done: ["Done", "good"],
};

export function StatusBadge({ attempt }: { attempt: Schemas["AttemptResult"] }) {
  if (attempt.blind) return <span className="badge warning">Needs your second mark</span>;
  if (attempt.problem) return <span className="badge warning">Problem reported</span>;
  const [label, tone] = STATUSES[attempt.status];
  return <span className={`badge ${tone}`}>{label}</span>;
}
