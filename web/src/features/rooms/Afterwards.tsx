import { useMutation, useQuery } from "@tanstack/react-query";
import { Link, useNavigate } from "react-router";
import { api, unwrap } from "../../api/client";
import { sessionPath, useMe } from "../../api/queries";
import { Page } from "../../components/Page";
import { ErrorMessage, Query } from "../../components/Query";
import { formatDateTime } from "../../components/time";
import { countOf, type Room } from "./room";
import { MomentNote, Said } from "./Said";

export function Afterwards({ room }: { room: Room }) {
  const { persona_name, created_at, ended_at } = room.session;
  return (
    <Page
      title={`A room with ${persona_name}`}
      intro={formatDateTime(created_at)}
      actions={
        <Link className="button quiet" to="/rooms">
          All rooms
        </Link>
      }
      narrow
    >
      {ended_at ? (
        <>
          <OutOfRole />
          <Learners room={room} />
          <Moments room={room} />
        </>
      ) : (
        <p className="empty">This room is still open. The debriefs will be here once it ends.</p>
      )}
    </Page>
  );
}

function OutOfRole() {
  return <p className="notice">Take a moment to step out of role. {useMe().support}</p>;
}

function Learners({ room }: { room: Room }) {
  return (
    <section className="card stack">
      <h2>Debriefs</h2>
      <ul className="stack tight">
        {room.seats.map(({ learner_id, name, turns }) => (
          <li key={learner_id} className="row spread">
            {turns > 0 ? (
              <Link to={`/sessions/${room.session.id}?learner=${learner_id}`}>
                {name}'s debrief
              </Link>
            ) : (
              name
            )}
            <span className="muted">{countOf(turns, "turn")}</span>
          </li>
        ))}
        <li>
          <Link to={`/sessions/${room.session.id}`}>The whole session</Link>
        </li>
      </ul>
    </section>
  );
}

function Moments({ room }: { room: Room }) {
  const { id } = room.session;
  const marked = useQuery({
    queryKey: ["room-moments", id],
    queryFn: () => unwrap(api.GET("/api/rooms/{session_id}/moments", sessionPath(id))),
  });
  return (
    <section className="stack">
      <h2>Marked moments</h2>
      <Query query={marked} empty="No observer marked a moment.">
        {(list) => (
          <ol className="stack">
            {list.map(({ line, moments }) => (
              <Said
                key={line.index}
                line={line}
                action={<Link to={`/sessions/${id}?turn=${line.index}`}>Replay from here</Link>}
              >
                {moments.map((moment) => (
                  <MomentNote key={moment.id} moment={moment}>
                    <span className="muted small">{moment.observer}</span>
                  </MomentNote>
                ))}
                {room.hosting && <Retry id={id} turn={line.index} />}
              </Said>
            ))}
          </ol>
        )}
      </Query>
    </section>
  );
}

function Retry({ id, turn }: { id: string; turn: number }) {
  const navigate = useNavigate();
  const retry = useMutation({
    mutationFn: async () => {
      const request = { ...sessionPath(id), body: { turn } };
      const session = await unwrap(api.POST("/api/sessions/{session_id}/retries", request));
      return unwrap(api.PUT("/api/rooms/{session_id}", sessionPath(session.id)));
    },
    onSuccess: (room) => navigate(`/rooms/${room.session.id}`),
  });
  return (
    <>
      <ErrorMessage error={retry.error} />
      <button
        type="button"
        className="small"
        disabled={retry.isPending}
        onClick={() => retry.mutate()}
      >
        Try this again in a new room
      </button>
    </>
  );
}
