import { useState } from "react";
import { api, unwrap } from "../../../api/client";
import { Dialog } from "../../../components/Dialog";
import { Field } from "../../../components/Field";
import { Form } from "../Form";
import { Opener } from "../Opener";

/** Shown once, since the server keeps only a digest. */
export function Secret({ label, hint, value }: { label: string; hint: string; value: string }) {
  const [copied, setCopied] = useState(false);
  return (
    <div className="stack tight">
      <Field label={label} hint={hint}>
        <input value={value} readOnly onFocus={(event) => event.target.select()} />
      </Field>
      {navigator.clipboard && (
        <button
          type="button"
          onClick={() => navigator.clipboard.writeText(value).then(() => setCopied(true), Boolean)}
        >
          {copied ? "Copied" : "Copy"}
        </button>
      )}
    </div>
  );
}

interface Person {
  id: string;
  name: string;
  joined: boolean;
}

export function InviteButton({ person }: { person: Person }) {
  const label = person.joined ? "Reset password" : "Invite";
  return (
    <Opener label={label} about={person.name} className="quiet small">
      {(close) => <Invite person={person} onClose={close} />}
    </Opener>
  );
}

function Invite({ person, onClose }: { person: Person; onClose: () => void }) {
  const [code, setCode] = useState<string>();
  const request = { params: { path: { user_id: person.id } } };
  return (
    <Dialog title={`A link for ${person.name}`} onClose={onClose}>
      {code ? (
        <>
          <Secret
            label="Link"
            hint="Send it to them alone. It works once, within 14 days."
            value={`${location.origin}/invitation#${code}`}
          />
          <button type="button" className="primary" onClick={onClose}>
            Done
          </button>
        </>
      ) : (
        <Form
          action="Make the link"
          send={() => unwrap(api.POST("/api/people/{user_id}/invitation", request))}
          onDone={(made) => setCode(made.code)}
          onCancel={onClose}
        >
          <p>It lets them choose a password, and replaces any earlier link of theirs.</p>
        </Form>
      )}
    </Dialog>
  );
}
