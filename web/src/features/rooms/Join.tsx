import "./rooms.css";
import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useLocation, useNavigate } from "react-router";
import { api, hasStatus, unwrap } from "../../api/client";
import { Field } from "../../components/Field";
import { Page } from "../../components/Page";
import { Query } from "../../components/Query";
import { Observing, observedQuery } from "./Observing";

export default function Join() {
  const { hash } = useLocation();
  const observed = useQuery({ ...observedQuery, enabled: !hash });
  if (!hash && hasStatus(observed.error, 403)) {
    return <JoinForm code="" refusal={observed.error?.message} />;
  }
  if (hash || (!observed.data && hasStatus(observed.error, 404))) {
    return <JoinForm key={hash} code={hash.slice(1)} />;
  }
  return <Query query={observed}>{(data) => <Observing observed={data} />}</Query>;
}

function JoinForm({ code, refusal }: { code: string; refusal?: string }) {
  const navigate = useNavigate();
  const queries = useQueryClient();
  const join = useMutation({
    mutationFn: (form: FormData) => {
      const name = String(form.get("name")).trim() || "An observer";
      return unwrap(api.POST("/api/observing", { body: { code: String(form.get("code")), name } }));
    },
    onSuccess: async () => {
      await queries.resetQueries({ queryKey: observedQuery.queryKey });
      await navigate("/join", { replace: true });
    },
  });
  return (
    <Page title="Join a room" intro="Follow the captions, and mark moments to talk about." narrow>
      <form
        className="card stack"
        onSubmit={(event) => {
          event.preventDefault();
          join.mutate(new FormData(event.currentTarget));
        }}
      >
        <Field
          label="Code"
          hint="It is on the room's screen."
          error={join.error?.message ?? refusal}
        >
          <input
            name="code"
            required
            maxLength={40}
            defaultValue={code}
            autoCapitalize="characters"
            autoComplete="off"
            spellCheck={false}
          />
        </Field>
        <Field label="Your name" hint="Optional. It is shown beside the moments you mark.">
          <input name="name" maxLength={40} autoComplete="given-name" />
        </Field>
        <button type="submit" className="primary" disabled={join.isPending}>
          Join
        </button>
      </form>
    </Page>
  );
}
