import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { serverLeadMs } from "../../api/client";
import { sessionQuery } from "../../api/queries";
import { formatClock } from "../../components/time";

const NEARLY_UP_MS = 120_000;
// A teacher may give more time during the session.
const REFRESH_MS = 30_000;

export function Countdown({ sessionId }: { sessionId: string }) {
  const { data, dataUpdatedAt } = useQuery({
    ...sessionQuery(sessionId),
    refetchInterval: REFRESH_MS,
  });
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  if (!data?.deadline) return null;

  const asOf = data.clock_stopped ? dataUpdatedAt : now;
  const leftMs = Math.round((Date.parse(data.deadline) - asOf - serverLeadMs()) / 1000) * 1000;
  const nearlyUp = leftMs <= NEARLY_UP_MS;
  return (
    <>
      <span role="timer" className={nearlyUp ? "badge warning" : "badge"}>
        {formatClock(leftMs)} left
      </span>
      <span role="status" className="visually-hidden">
        {nearlyUp && "Less than two minutes are left."}
      </span>
    </>
  );
}
