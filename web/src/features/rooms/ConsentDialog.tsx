import { Dialog } from "../../components/Dialog";
import { ErrorMessage } from "../../components/Query";

interface Props {
  name: string;
  error: Error | null;
  onAgree: () => void;
  onClose: () => void;
}

export function ConsentDialog({ name, error, onAgree, onClose }: Props) {
  return (
    <Dialog title={`${name}, may we record you?`} onClose={onClose}>
      <p>
        While you are in the chair, your voice and words are recorded on this server and given
        automatic feedback. Observers read your words as captions.
      </p>
      <p>
        The host, the other learners who speak in this room and the server's administrators can
        replay the session and see that feedback.
      </p>
      <p>
        You can call a time out or withdraw at any moment. What you have said by then is kept. If
        you would rather not, you can still observe.
      </p>
      <ErrorMessage error={error} />
      <div className="row end">
        <button type="button" onClick={onClose}>
          Not now
        </button>
        <button type="button" className="primary" onClick={onAgree}>
          I agree to be recorded
        </button>
      </div>
    </Dialog>
  );
}
