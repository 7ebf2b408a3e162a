export const STAGES = {
  precontemplation: { title: "Pre-contemplation", meaning: "Sees no need to change yet." },
  contemplation: { title: "Contemplation", meaning: "Sees both sides, and feels torn." },
  preparation: { title: "Preparation", meaning: "Has decided, and is weighing first steps." },
};

export type Stage = keyof typeof STAGES;

/** Shows nothing when a task hides the stage. */
export function StageIndicator({ stage }: { stage: Stage | null | undefined }) {
  if (!stage) return null;
  const order = Object.keys(STAGES);
  return (
    <div>
      <div className="stages" aria-hidden="true">
        {order.map((step, index) => (
          <span key={step} className={index <= order.indexOf(stage) ? "reached" : undefined} />
        ))}
      </div>
      <strong>{STAGES[stage].title}</strong>
      <p className="muted small">{STAGES[stage].meaning}</p>
    </div>
  );
}
