import { useQuery } from "@tanstack/react-query";
import { Link, useLocation } from "react-router";
import { api, unwrap } from "../../../api/client";
import { Field } from "../../../components/Field";
import { Page } from "../../../components/Page";
import { Query } from "../../../components/Query";
import { Form } from "../Form";
import { useEnter } from "./Login";
import { NewPassword } from "./NewPassword";

export default function Invitation() {
  const code = useLocation().hash.slice(1);
  const enter = useEnter();
  const invitee = useQuery({
    queryKey: ["invitation", code],
    queryFn: () => unwrap(api.POST("/api/invitation", { body: { code } })),
  });
  return (
    <Page title="Choose your password" narrow>
      <Query query={invitee}>
        {({ name, login }) => (
          <div className="card">
            <Form
              action="Save and sign in"
              send={(typed) => {
                const body = { code, password: typed.text("password") };
                return unwrap(api.POST("/api/invitation/accept", { body })).then(enter);
              }}
            >
              <p className="large">Welcome to voicesim, {name}.</p>
              <Field label="Your login" hint="You will sign in with this from now on.">
                <input value={login} readOnly autoComplete="username" />
              </Field>
              <NewPassword />
            </Form>
          </div>
        )}
      </Query>
      <Link to="/login">I already have a password</Link>
    </Page>
  );
}
