import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "react-router";
import { api, unwrap } from "../../api/client";
import { meQuery } from "../../api/queries";
import { ErrorMessage, Query } from "../../components/Query";
import { ConsentDialog } from "./ConsentDialog";

export function OwnSeat() {
  return (
    <Query query={useQuery(meQuery)}>
      {(me) =>
        me ? (
          <SignedInSeat />
        ) : (
          <p className="muted small">
            Taking the chair?{" "}
            <Link to="/signin" state={{ from: "/join" }}>
              Sign in
            </Link>{" "}
            to have your turns go to your account.
          </p>
        )
      }
    </Query>
  );
}

function SignedInSeat() {
  const [asking, setAsking] = useState(false);
  const seat = useQuery({
    queryKey: ["observed", "seat"],
    queryFn: () => unwrap(api.GET("/api/observing/seat")),
  });
  const change = useMutation({
    mutationFn: (agreed: boolean) =>
      unwrap(agreed ? api.PUT("/api/observing/seat") : api.DELETE("/api/observing/seat")),
    onSuccess: () => seat.refetch().then(() => setAsking(false)),
  });
  return (
    <Query query={seat}>
      {({ name, agreed }) => (
        <div className="card row spread">
          <p>{agreed ? `You have a seat, ${name}.` : "Would you like a turn as the counsellor?"}</p>
          <button type="button" onClick={() => (agreed ? change.mutate(false) : setAsking(true))}>
            {agreed ? "Withdraw" : "Take a seat"}
          </button>
          {asking ? (
            <ConsentDialog
              name={name}
              error={change.error}
              onAgree={() => change.mutate(true)}
              onClose={() => setAsking(false)}
            />
          ) : (
            <ErrorMessage error={change.error} />
          )}
        </div>
      )}
    </Query>
  );
}
