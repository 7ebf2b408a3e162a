import "./rooms.css";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link, useParams } from "react-router";
import { sessionQuery } from "../../api/queries";
import { Page } from "../../components/Page";
import { Query } from "../../components/Query";
import { useControls } from "../call/useControls";
import { Afterwards } from "./Afterwards";
import { Projector } from "./Projector";
import { type Room, roomQuery } from "./room";
import { Setup } from "./Setup";

export default function RoomPage() {
  const { id = "" } = useParams();
  const query = useQuery(roomQuery(id));
  if (query.data) {
    const room = query.data;
    const hosted = room.hosting && !room.session.ended_at;
    return hosted ? <Hosting key={id} room={room} /> : <Afterwards room={room} />;
  }
  return (
    <Page title="Role-play room" actions={<Link to="/rooms">All rooms</Link>} narrow>
      <Query query={query}>{() => null}</Query>
    </Page>
  );
}

function Hosting({ room }: { room: Room }) {
  const [projecting, setProjecting] = useState(false);
  const [controls, change] = useControls(room.session.id);
  return (
    <Query query={useQuery(sessionQuery(room.session.id))}>
      {(session) =>
        projecting ? (
          <Projector
            room={room}
            session={session}
            controls={controls}
            onLeave={() => setProjecting(false)}
          />
        ) : (
          <Setup
            room={room}
            session={session}
            controls={controls}
            onChange={change}
            onDone={() => setProjecting(true)}
          />
        )
      }
    </Query>
  );
}
