import type { Schemas } from "../../api/client";
import type { Turn } from "../../api/queries";
import { SkillChip, useLabel } from "../../components/SkillChip";
import { StageIndicator } from "../../components/StageIndicator";

// In the middle of a session, a next step helps more than a verdict.
const NEXT_STEPS: Partial<Record<Schemas["LabelView"]["id"], string>> = {
  judging: "That may have sounded like a judgement. You could say back how they see it.",
  unasked_advice:
    "That may have come across as advice. You could ask first whether they want ideas.",
  premature_interpretation:
    "That explanation may be a step ahead of them. You could ask what they make of it.",
  minimizing: "Reassurance can feel like not being heard. You could name what is hard about it.",
  stacked_questions: "That was more than one question. One at a time is easier to answer.",
  boundary_crossing:
    "That may have stepped outside your role. You could bring the focus back to them.",
  interrupting: "They had not quite finished. You could invite them to go on.",
};

/** Each part is left out when the task hides it. */
export function Coaching({ turns }: { turns: Turn[] }) {
  const learner = turns
    .filter((turn) => turn.speaker === "learner")
    .findLast((turn) => !turn.backchannel);
  const stage = turns.filter((turn) => turn.speaker === "client").at(-1)?.stage;
  return (
    <>
      {stage && (
        <section className="card stack tight">
          <h2>Stage of change</h2>
          <StageIndicator stage={stage} />
        </section>
      )}
      {learner?.skills && (
        <section className="card stack tight" aria-labelledby="last-turn">
          <h2 id="last-turn">In your last turn</h2>
          {!learner.skills.length && !learner.missteps?.length && (
            <p className="muted small">No particular skill stood out. Not every turn needs one.</p>
          )}
          <ul className="stack tight">
            {[...learner.skills, ...(learner.missteps ?? [])].map((id) => (
              <Tag key={id} id={id} />
            ))}
          </ul>
          <p className="muted small call-caveat">Tagged automatically, so sometimes wrong.</p>
        </section>
      )}
    </>
  );
}

function Tag({ id }: { id: Schemas["LabelView"]["id"] }) {
  const definition = useLabel(id)?.definition;
  return (
    <li>
      <SkillChip id={id} />
      <p className="small">{NEXT_STEPS[id] ?? definition}</p>
    </li>
  );
}
