import "./progress.css";
import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { useParams } from "react-router";
import { sessionQuery } from "../../api/queries";
import { useLabel } from "../../components/SkillChip";
import { formatClock } from "../../components/time";
import CallPage from "../call/CallPage";
import { exerciseQuery } from "../debrief/debrief";

const DRILL_MS = 5 * 60_000;

export default function Drill() {
  const { id = "" } = useParams();
  return (
    <div className="progress-drill">
      <Brief id={id} />
      <CallPage />
    </div>
  );
}

/** The clock starts with the first turn, and never cuts anyone off. */
function Brief({ id }: { id: string }) {
  const skill = useLabel(useQuery(exerciseQuery(id)).data?.drill_skill ?? "");
  const { data: session } = useQuery({
    ...sessionQuery(id),
    refetchInterval: ({ state }) => (state.data?.turns.length ? false : 2000),
  });
  const running = Boolean(session?.turns.length);
  const [leftMs, setLeftMs] = useState(DRILL_MS);
  useEffect(() => {
    if (!running) return;
    const endsAt = Date.now() + DRILL_MS;
    const timer = setInterval(() => setLeftMs(endsAt - Date.now()), 1000);
    return () => clearInterval(timer);
  }, [running]);
  if (!skill || session?.ended_at) return null;
  return (
    <aside className="notice row spread" aria-label="Drill">
      <p>
        <strong>Drill: {skill.title.toLowerCase()}.</strong> {skill.definition}
      </p>
      {leftMs > 0 && <span role="timer">{formatClock(leftMs)} left</span>}
      <strong role="status" className={leftMs > 0 ? "visually-hidden" : undefined}>
        {leftMs <= 0 && "Five minutes are up. Stop when you are ready."}
      </strong>
    </aside>
  );
}
