import { useState } from "react";
import { api, unwrap } from "../../api/client";
import { sessionPath } from "../../api/queries";
import { ErrorMessage } from "../../components/Query";
import { ConsentDialog } from "./ConsentDialog";
import { type Room, type Seat, setConsent, useRoomChange } from "./room";

/** `onLeaving` is called as soon as someone else is chosen, before they have agreed. */
export function ChairPicker({ room, onLeaving }: { room: Room; onLeaving: () => void }) {
  const [asked, setAsked] = useState<Seat | null>(null);
  const sit = useRoomChange(room, async (seat: Seat) => {
    if (!seat.agreed) await setConsent(room, seat, true);
    const request = { ...sessionPath(room.session.id), body: { learner_id: seat.learner_id } };
    await unwrap(api.PUT("/api/rooms/{session_id}/chair", request));
    setAsked(null);
  });

  function choose(seat: Seat) {
    if (seat.learner_id === room.chair_id) return;
    onLeaving();
    if (seat.agreed) sit.mutate(seat);
    else setAsked(seat);
  }

  return (
    <>
      <fieldset className="row rooms-chairs">
        <legend className="visually-hidden">In the counsellor's chair</legend>
        {room.seats.map((seat) => (
          <button
            key={seat.learner_id}
            type="button"
            aria-pressed={seat.learner_id === room.chair_id}
            onClick={() => choose(seat)}
          >
            {seat.name}
          </button>
        ))}
      </fieldset>
      {asked ? (
        <ConsentDialog
          name={asked.name}
          error={sit.error}
          onAgree={() => sit.mutate(asked)}
          onClose={() => setAsked(null)}
        />
      ) : (
        <ErrorMessage error={sit.error} />
      )}
    </>
  );
}
