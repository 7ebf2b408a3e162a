import { useState } from "react";
import { api, unwrap } from "../../api/client";
import { sessionPath, useMe } from "../../api/queries";
import { Field } from "../../components/Field";
import { ErrorMessage } from "../../components/Query";
import { type Room, type Seat, seatPath, setConsent, useRoomChange } from "./room";

export function Seats({ room }: { room: Room }) {
  const me = useMe();
  const [name, setName] = useState("");
  const add = useRoomChange(room, (guest: string | null) => {
    const request = { ...sessionPath(room.session.id), body: { name: guest } };
    return unwrap(api.POST("/api/rooms/{session_id}/seats", request)).then(() =>
      setName((typed) => (typed === guest ? "" : typed)),
    );
  });
  return (
    <>
      {room.seats.length === 0 ? (
        <p className="muted">Add whoever may take the counsellor's chair.</p>
      ) : (
        <ul className="stack tight">
          {room.seats.map((seat) => (
            <SeatRow key={seat.learner_id} room={room} seat={seat} />
          ))}
        </ul>
      )}
      <form
        className="stack tight"
        onSubmit={(event) => {
          event.preventDefault();
          add.mutate(name);
        }}
      >
        <Field
          label="Add a learner by name"
          hint="Learners with an account can take a seat from their phone, and keep their feedback."
          error={add.error?.message}
        >
          <input required maxLength={40} value={name} onChange={(e) => setName(e.target.value)} />
        </Field>
        <div className="row">
          <button type="submit">Add</button>
          {!room.seats.some(({ learner_id }) => learner_id === me.id) && (
            <button type="button" className="quiet" onClick={() => add.mutate(null)}>
              Add myself
            </button>
          )}
        </div>
      </form>
    </>
  );
}

function SeatRow({ room, seat }: { room: Room; seat: Seat }) {
  const change = useRoomChange(room, () =>
    seat.agreed
      ? setConsent(room, seat, false)
      : unwrap(api.DELETE("/api/rooms/{session_id}/seats/{learner_id}", seatPath(room, seat))),
  );
  return (
    <li>
      <div className="row spread">
        <div>
          <strong>{seat.name}</strong>
          <p className="muted small">
            {seat.agreed ? "Agreed to be recorded" : "Will be asked to agree"}
          </p>
        </div>
        {(seat.agreed || seat.turns === 0) && (
          <button type="button" className="quiet small" onClick={() => change.mutate()}>
            {seat.agreed ? "Withdraw" : "Remove"}
            <span className="visually-hidden"> {seat.name}</span>
          </button>
        )}
      </div>
      <ErrorMessage error={change.error} />
    </li>
  );
}
