import { useMutation, useQuery } from "@tanstack/react-query";
import { Link, useNavigate } from "react-router";
import { api, unwrap } from "../../api/client";
import { sessionPath } from "../../api/queries";
import { Field } from "../../components/Field";
import { Page } from "../../components/Page";
import { ErrorMessage, Query } from "../../components/Query";
import { formatDateTime } from "../../components/time";

export default function Rooms() {
  const rooms = useQuery({ queryKey: ["rooms"], queryFn: () => unwrap(api.GET("/api/rooms")) });
  return (
    <Page
      title="Role-play rooms"
      intro="One computer, a loudspeaker and a shared microphone. Learners take turns as the counsellor while the class watches."
      actions={
        <Link className="button" to="/join">
          Join with a code
        </Link>
      }
      narrow
    >
      <NewRoom taken={rooms.data?.map(({ id }) => id) ?? []} />
      <section className="stack">
        <h2>Your rooms</h2>
        <Query query={rooms} empty="Rooms that you host or speak in will be listed here.">
          {(list) => (
            <ul className="stack tight">
              {list.map((room) => (
                <li key={room.id} className="row spread">
                  <Link to={`/rooms/${room.id}`}>
                    {room.persona_name}, {formatDateTime(room.created_at)}
                  </Link>
                  <span className={room.ended_at ? "badge" : "badge good"}>
                    {room.ended_at ? "Ended" : "Open"}
                  </span>
                </li>
              ))}
            </ul>
          )}
        </Query>
      </section>
    </Page>
  );
}

/** `taken` holds the sessions that are rooms already. */
function NewRoom({ taken }: { taken: string[] }) {
  const navigate = useNavigate();
  const choices = useQuery({
    queryKey: ["room-choices"],
    gcTime: 0,
    queryFn: () =>
      Promise.all([unwrap(api.GET("/api/personas")), unwrap(api.GET("/api/sessions"))]),
  });
  const open = useMutation({
    mutationFn: (choice: string) => {
      const [kind, id = ""] = choice.split(":");
      return kind === "session"
        ? unwrap(api.PUT("/api/rooms/{session_id}", sessionPath(id)))
        : unwrap(api.POST("/api/rooms", { body: { persona: id } }));
    },
    onSuccess: (room) => navigate(`/rooms/${room.session.id}`),
  });
  return (
    <Query query={choices}>
      {([personas, sessions]) => {
        const unfinished = sessions.filter(({ id, ended_at }) => !ended_at && !taken.includes(id));
        return (
          <form className="card stack" action={(form) => open.mutate(String(form.get("choice")))}>
            <Field label="Client" hint="To let someone else take a retry, choose its session.">
              <select name="choice" required>
                <optgroup label="Start a new session">
                  {personas.map(({ id, name, occupation }) => (
                    <option key={id} value={`persona:${id}`}>
                      {[name, occupation].filter(Boolean).join(", ")}
                    </option>
                  ))}
                </optgroup>
                {unfinished.length > 0 && (
                  <optgroup label="Go on with a session of yours">
                    {unfinished.map(({ id, persona_name, created_at }) => (
                      <option key={id} value={`session:${id}`}>
                        {persona_name}, begun {formatDateTime(created_at)}
                      </option>
                    ))}
                  </optgroup>
                )}
              </select>
            </Field>
            <ErrorMessage error={open.error} />
            <button type="submit" className="primary" disabled={open.isPending}>
              Open a room
            </button>
          </form>
        );
      }}
    </Query>
  );
}
