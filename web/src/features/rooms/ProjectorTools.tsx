import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { api, unwrap } from "../../api/client";
import { sessionPath } from "../../api/queries";
import { Dialog } from "../../components/Dialog";
import { ErrorMessage } from "../../components/Query";
import { Invitation, spacedCode } from "./Invitation";
import { joinCodeQuery, type Room, useRoomChange } from "./room";

interface Props {
  room: Room;
  onPause: () => void;
  onLeave: () => void;
}

export function ProjectorTools({ room, onPause, onLeave }: Props) {
  const { id } = room.session;
  const code = useQuery(joinCodeQuery(id)).data?.code;
  const [dialog, setDialog] = useState<"invite" | "end" | null>(null);
  const close = () => setDialog(null);
  const tags = useRoomChange(room, (shown: boolean) =>
    unwrap(api.PUT("/api/rooms/{session_id}/tags", { ...sessionPath(id), body: { shown } })),
  );
  const end = useRoomChange(room, () =>
    unwrap(api.POST("/api/sessions/{session_id}/end", sessionPath(id))),
  );
  useEffect(() => leaveFullScreen, []);

  return (
    <div className="row spread">
      <button type="button" className="quiet" onClick={() => setDialog("invite")}>
        Join code {code && spacedCode(code)}
      </button>
      <div className="row">
        <button
          type="button"
          className="small"
          aria-pressed={room.show_tags}
          onClick={() => tags.mutate(!room.show_tags)}
        >
          Show skill tags
        </button>
        {document.fullscreenEnabled && (
          <button type="button" className="small" onClick={toggleFullScreen}>
            Full screen
          </button>
        )}
        <button type="button" className="small" onClick={onLeave}>
          Setup
        </button>
        <button
          type="button"
          className="small danger"
          onClick={() => {
            onPause();
            setDialog("end");
          }}
        >
          Stop
        </button>
      </div>
      <ErrorMessage error={tags.error} />
      {dialog === "invite" && (
        <Dialog title="Follow on your phone" onClose={close}>
          <Invitation sessionId={id} />
          <button type="button" onClick={close}>
            Close
          </button>
        </Dialog>
      )}
      {dialog === "end" && (
        <Dialog title="End the session?" onClose={close}>
          <p>Recording has stopped. Ending closes the join code and opens each debrief.</p>
          <ErrorMessage error={end.error} />
          <div className="row end">
            <button type="button" onClick={close}>
              Not yet
            </button>
            <button
              type="button"
              className="primary"
              disabled={end.isPending}
              onClick={() => end.mutate()}
            >
              End the session
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

function leaveFullScreen() {
  if (document.fullscreenElement) void document.exitFullscreen();
}

function toggleFullScreen() {
  if (document.fullscreenElement) leaveFullScreen();
  else void document.documentElement.requestFullscreen();
}
