import "./call.css";
import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { Link, Navigate, useParams } from "react-router";
import { api, unwrap } from "../../api/client";
import { type Session, sessionPath, sessionQuery } from "../../api/queries";
import { Page } from "../../components/Page";
import { Query } from "../../components/Query";
import { InCall } from "./InCall";
import { MicCheck } from "./MicCheck";
import { OutOfRole } from "./OutOfRole";
import { useConversation } from "./useConversation";
import { useMicrophone } from "./useMicrophone";

export default function CallPage() {
  const { id = "" } = useParams();
  const session = useQuery(sessionQuery(id));
  // Here the host's words would be credited to whoever is in the chair.
  if (session.data?.is_room) return <Navigate to={`/rooms/${id}`} replace />;
  if (session.data) return <Visit key={id} session={session.data} />;
  return (
    <Page title="Your session" narrow actions={<Link to="/">Back to practice</Link>}>
      <Query query={session}>{() => null}</Query>
    </Page>
  );
}

function Visit({ session }: { session: Session }) {
  const queries = useQueryClient();
  const conversation = useConversation(session);
  const [joined, setJoined] = useState(false);
  const [micWanted, setMicWanted] = useState(true);
  const end = useMutation({
    mutationFn: () => unwrap(api.POST("/api/sessions/{session_id}/end", sessionPath(session.id))),
    onSuccess: () => queries.invalidateQueries({ queryKey: sessionQuery(session.id).queryKey }),
  });
  // Stop does not wait for the server: the voice and the mic go off at once.
  const over = conversation.ended || !end.isIdle;
  const mic = useMicrophone(micWanted && !over);

  if (over) return <OutOfRole session={session} end={end} />;
  if (!joined) {
    const join = (spoken: boolean) => {
      setMicWanted(spoken);
      setJoined(true);
    };
    const resuming = conversation.turns.length > 0;
    return (
      <MicCheck session={session} mic={mic} resuming={resuming} onJoin={join} onStop={end.mutate} />
    );
  }
  return (
    <InCall
      session={session}
      conversation={conversation}
      mic={mic}
      micWanted={micWanted}
      onWantMic={() => setMicWanted(true)}
      onStop={end.mutate}
    />
  );
}
