import { useLabels } from "../api/queries";

export function useLabel(id: string) {
  return useLabels().data?.find((label) => label.id === id);
}

/** A skill or a misstep, by its name. */
export function SkillChip({ id }: { id: string }) {
  const label = useLabel(id);
  if (!label) return null;
  return (
    <span className={label.misstep ? "badge warning" : "badge good"} title={label.definition}>
      {label.misstep && "To watch: "}
      {label.title}
    </span>
  );
}
