import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";

interface Props<T> {
  query: UseQueryResult<T>;
  /** Shown in place of an empty list. */
  empty?: ReactNode;
  children: (data: T) => ReactNode;
}

/** Data that has loaded stays on the page if a later refresh fails. */
export function Query<T>({ query, empty, children }: Props<T>) {
  if (query.data !== undefined) {
    const nothing = empty && Array.isArray(query.data) && query.data.length === 0;
    return nothing ? <div className="empty">{empty}</div> : children(query.data);
  }
  if (!query.error) return <Loading />;
  return (
    <div className="notice danger row spread" role="alert">
      {query.error.message}
      <button type="button" className="small" onClick={() => query.refetch()}>
        Try again
      </button>
    </div>
  );
}

export function Loading() {
  return (
    <p className="loading" role="status">
      Loading…
    </p>
  );
}

export function ErrorMessage({ error }: { error: Error | null | undefined }) {
  if (!error) return null;
  return (
    <p className="notice danger" role="alert">
      {error.message}
    </p>
  );
}
