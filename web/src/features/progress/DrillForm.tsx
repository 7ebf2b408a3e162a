import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useNavigate } from "react-router";
import { api, type Schemas, unwrap } from "../../api/client";
import { useLabels } from "../../api/queries";
import { Field } from "../../components/Field";
import { ErrorMessage } from "../../components/Query";
import { useLabel } from "../../components/SkillChip";
import { STAGES } from "../../components/StageIndicator";

type Drill = Schemas["NewDrill"];

export function DrillForm({ suggestion }: { suggestion: Schemas["NextSkill"] | null }) {
  const navigate = useNavigate();
  const skills = useLabels().data?.filter((label) => !label.misstep);
  const personas = useQuery({
    queryKey: ["personas"],
    queryFn: () => unwrap(api.GET("/api/personas")),
  });
  const [skill, setSkill] = useState<string>(suggestion?.skill ?? "reflecting");
  const [personaId, setPersonaId] = useState<string>();
  const gentlest = personas.data?.toSorted((a, b) => a.difficulty - b.difficulty)[0];
  const persona = personas.data?.find((one) => one.id === personaId) ?? gentlest;
  const suggested = useLabel(suggestion?.skill ?? "");
  const start = useMutation({
    mutationFn: (body: Drill) => unwrap(api.POST("/api/drills", { body })),
    onSuccess: (session) => navigate(`/sessions/${session.id}/drill`),
  });
  return (
    <form
      className="card stack"
      onSubmit={(event) => {
        event.preventDefault();
        start.mutate(Object.fromEntries(new FormData(event.currentTarget)) as Drill);
      }}
    >
      <h2>
        {suggested ? `Practise next: ${suggested.title.toLowerCase()}` : "Practise one skill"}
      </h2>
      {suggested && (
        <p>
          {suggested.definition} {suggestion?.reason}
        </p>
      )}
      <div className="row">
        <Field label="Skill">
          <select name="skill" value={skill} onChange={(event) => setSkill(event.target.value)}>
            {skills?.map((label) => (
              <option key={label.id} value={label.id}>
                {label.title}
              </option>
            ))}
          </select>
        </Field>
        <Field label="Client">
          <select
            name="persona"
            required
            value={persona?.id ?? ""}
            onChange={(event) => setPersonaId(event.target.value)}
          >
            {personas.data?.map((one) => (
              <option key={one.id} value={one.id}>
                {one.name}
              </option>
            ))}
          </select>
        </Field>
        <Field label="Starting stage">
          <select name="stage" defaultValue="contemplation">
            {Object.entries(STAGES).map(([id, stage]) => (
              <option key={id} value={id}>
                {stage.title}
              </option>
            ))}
          </select>
        </Field>
        <button type="submit" className="primary" disabled={start.isPending}>
          Start a five-minute drill
        </button>
      </div>
      {persona?.content_note && <p className="muted small">Content note: {persona.content_note}</p>}
      <ErrorMessage error={start.error ?? personas.error} />
    </form>
  );
}
