import { Link, useLocation, useNavigate } from "react-router";
import { api, unwrap } from "../../../api/client";
import { meQuery, queryClient } from "../../../api/queries";
import { Field } from "../../../components/Field";
import { Page } from "../../../components/Page";
import { Form } from "../Form";

/** Drops whatever was read for anyone else, and goes where this person starts. */
export function useEnter() {
  const navigate = useNavigate();
  const from: string | undefined = useLocation().state?.from;
  return async () => {
    queryClient.removeQueries();
    const me = await queryClient.fetchQuery(meQuery);
    const start = me?.role === "learner" ? "/assignments" : "/courses";
    await navigate(from && from !== "/" ? from : start, { replace: true });
  };
}

export default function Login() {
  const enter = useEnter();
  return (
    <Page title="Sign in to voicesim" narrow>
      <div className="card">
        <Form
          action="Sign in"
          send={(typed) => {
            const body = { login: typed.text("login"), password: typed.text("password") };
            return unwrap(api.POST("/api/login", { body })).then(enter);
          }}
        >
          <Field label="Login" hint="Usually your university username or email address.">
            <input name="login" required autoComplete="username" autoCapitalize="none" />
          </Field>
          <Field label="Password" hint="Forgotten it? Your teacher can give you a reset link.">
            <input name="password" type="password" required autoComplete="current-password" />
          </Field>
        </Form>
      </div>
      <Link to="/signin">Other ways to sign in</Link>
    </Page>
  );
}
