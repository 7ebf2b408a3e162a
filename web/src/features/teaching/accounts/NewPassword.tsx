import { useState } from "react";
import { Field } from "../../../components/Field";

export function NewPassword() {
  const [shown, setShown] = useState(false);
  return (
    <div>
      <Field label="New password" hint="At least 10 characters. A few unrelated words work well.">
        <input
          name="password"
          type={shown ? "text" : "password"}
          required
          minLength={10}
          autoComplete="new-password"
        />
      </Field>
      <label>
        <input type="checkbox" checked={shown} onChange={() => setShown(!shown)} />
        Show what I type
      </label>
    </div>
  );
}
