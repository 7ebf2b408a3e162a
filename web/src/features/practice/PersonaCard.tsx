import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useNavigate } from "react-router";
import { api, type Schemas, unwrap } from "../../api/client";
import { Avatar } from "../../components/Avatar";
import { Dialog } from "../../components/Dialog";
import { ErrorMessage } from "../../components/Query";

export function PersonaCard({ persona }: { persona: Schemas["PersonaView"] }) {
  const navigate = useNavigate();
  const [warning, setWarning] = useState(false);
  // Creating the session now lets the model warm up during the mic check.
  const start = useMutation({
    mutationFn: () => unwrap(api.POST("/api/sessions", { body: { persona: persona.id } })),
    onSuccess: ({ id }) => navigate(`/sessions/${id}/call`),
  });
  return (
    <li className="card stack">
      <div className="practice-who">
        <Avatar name={persona.name} />
        <div>
          <h2>{persona.name}</h2>
          <p className="muted small">
            {[persona.age, persona.occupation].filter(Boolean).join(" · ")}
          </p>
        </div>
      </div>
      <p className="practice-briefing">{persona.briefing}</p>
      {!warning && <ErrorMessage error={start.error} />}
      <div className="row spread">
        <span className="badge practice-level">{persona.level}</span>
        <button
          type="button"
          className="primary practice-meet"
          aria-label={`Meet ${persona.name}`}
          disabled={start.isPending}
          onClick={() => (persona.content_note ? setWarning(true) : start.mutate())}
        >
          Meet
        </button>
      </div>
      {warning && (
        <Dialog title={`Before you meet ${persona.name}`} onClose={() => setWarning(false)}>
          <p>This conversation may touch on:</p>
          <p className="notice warning">{persona.content_note}</p>
          <p className="muted">
            If that is too close to home today, it is fine to choose someone else.
          </p>
          <ErrorMessage error={start.error} />
          <div className="row end">
            <button type="button" onClick={() => setWarning(false)}>
              Choose someone else
            </button>
            <button
              type="button"
              className="primary"
              disabled={start.isPending}
              onClick={() => start.mutate()}
            >
              {start.isPending ? "Getting ready…" : "Go on"}
            </button>
          </div>
        </Dialog>
      )}
    </li>
  );
}
