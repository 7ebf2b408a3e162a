import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { Link, Navigate, useLocation, useNavigate } from "react-router";
import { api, hasStatus, unwrap } from "../../api/client";
import { meQuery } from "../../api/queries";
import { hasRoute } from "../../app/features";
import { Page } from "../../components/Page";
import { ErrorMessage, Loading } from "../../components/Query";

export default function SignIn() {
  const { hash, state } = useLocation();
  const navigate = useNavigate();
  const queries = useQueryClient();
  const me = useQuery({ ...meQuery, enabled: !hash });
  const {
    mutate: redeem,
    isPending,
    error,
  } = useMutation({
    mutationFn: (code: string) => unwrap(api.POST("/api/signin", { body: { code } })),
    onSuccess: () => queries.resetQueries(),
  });

  useEffect(() => {
    if (!hash) return;
    redeem(hash.slice(1));
    void navigate("/signin", { replace: true });
  }, [hash, redeem, navigate]);

  if (hash || isPending || me.isPending) return <Loading />;
  if (me.data && !error) return <Navigate to="/" replace />;
  return (
    <Page
      title="Welcome to voicesim"
      intro="Practise counselling by talking with a simulated client."
      narrow
    >
      <div className="card stack">
        <h2>Sign in</h2>
        {hasStatus(error, 401) ? (
          <p className="notice warning" role="alert">
            That link has been used already, or is too old. You will need a new one.
          </p>
        ) : (
          <ErrorMessage error={error ?? me.error} />
        )}
        {me.data && (
          <Link className="button primary" to="/">
            Go on as {me.data.name}
          </Link>
        )}
        <p>
          Open the sign-in link that your teacher gave you, or ask them for one. Each link works
          once.
        </p>
        {hasRoute("/login") && (
          <Link className="button" to="/login" state={state}>
            Sign in with a password
          </Link>
        )}
        <p className="muted small">
          Running this server yourself? <code>voicesim link</code> prints a new link.
        </p>
      </div>
    </Page>
  );
}
