import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { api, unwrap } from "../../api/client";
import { sessionPath } from "../../api/queries";
import { ErrorMessage } from "../../components/Query";
import { useDebrief } from "./debrief";

export function RetryButton({ turn }: { turn: number }) {
  const { debrief, goTo } = useDebrief();
  const navigate = useNavigate();
  const retry = useMutation({
    mutationFn: () =>
      unwrap(
        api.POST("/api/sessions/{session_id}/retries", {
          ...sessionPath(debrief.id),
          body: { turn },
        }),
      ),
    onSuccess: (session) => navigate(`/sessions/${session.id}/call`),
  });
  if (!debrief.may_retry || !goTo) return null;
  return (
    <>
      <button
        type="button"
        className="small"
        disabled={retry.isPending}
        onClick={() => retry.mutate()}
      >
        Try again from here
      </button>
      <ErrorMessage error={retry.error} />
    </>
  );
}
