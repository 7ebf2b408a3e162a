import type { ReactNode } from "react";
import { type Line, type Moment, mannerOf } from "./room";

export const MOMENT_KINDS: Record<Moment["kind"], { title: string; look: string }> = {
  worked: { title: "That worked", look: "badge good" },
  missed: { title: "A missed chance", look: "badge warning" },
  question: { title: "I have a question", look: "badge" },
};

interface Props {
  line: Pick<Line, "speaker" | "name" | "text" | "expression" | "tags">;
  action?: ReactNode;
  children?: ReactNode;
}

export function Said({ line, action, children }: Props) {
  const manner = mannerOf(line.expression);
  return (
    <li className={`rooms-said stack tight ${line.speaker}`}>
      <div className="rooms-heading">
        <p className="rooms-speaker">
          {line.name}
          {manner && <span className="muted"> ({manner})</span>}
        </p>
        {action}
      </div>
      <p className="large">{line.text}</p>
      {line.tags.length > 0 && (
        <p className="row">
          {line.tags.map(({ title, misstep }) => (
            <span key={title} className={misstep ? "badge warning" : "badge good"}>
              {misstep ? `To watch: ${title}` : title}
            </span>
          ))}
        </p>
      )}
      {children}
    </li>
  );
}

export function MomentNote({ moment, children }: { moment: Moment; children: ReactNode }) {
  const { title, look } = MOMENT_KINDS[moment.kind];
  return (
    <div className="rooms-moment row spread">
      <p>
        <span className={look}>{title}</span> {moment.note}
      </p>
      {children}
    </div>
  );
}
