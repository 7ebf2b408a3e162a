import { QueryCache, QueryClient, queryOptions, useQuery } from "@tanstack/react-query";
import { api, hasStatus, type Schemas, unwrap } from "./client";

export type Me = Schemas["Me"];
export type Session = Schemas["SessionView"];
export type Turn = Session["turns"][number];

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({
    onError: (error) => {
      if (hasStatus(error, 401)) void queryClient.invalidateQueries({ queryKey: ["me"] });
    },
  }),
  defaultOptions: {
    // A laptop with no network still reaches a server of its own.
    queries: {
      networkMode: "always",
      refetchOnWindowFocus: false,
      retry: (failures, error) => failures < 2 && hasStatus(error, 0, 502, 503, 504),
    },
    mutations: { networkMode: "always" },
  },
});

/** Null when signed out. */
export const meQuery = queryOptions({
  queryKey: ["me"],
  staleTime: Infinity,
  queryFn: () =>
    unwrap(api.GET("/api/me")).catch((error) => {
      if (hasStatus(error, 401)) return null;
      throw error;
    }),
});

/** For pages behind sign-in, which render only once the user is known. */
export function useMe(): Me {
  const { data } = useQuery(meQuery);
  if (!data) throw new Error("This page needs a signed-in user.");
  return data;
}

export function useLabels() {
  return useQuery({
    queryKey: ["labels"],
    staleTime: Infinity,
    queryFn: () => unwrap(api.GET("/api/labels")),
  });
}

export function sessionPath(id: string) {
  return { params: { path: { session_id: id } } };
}

export function sessionQuery(id: string) {
  return queryOptions({
    queryKey: ["session", id],
    queryFn: () => unwrap(api.GET("/api/sessions/{session_id}", sessionPath(id))),
  });
}
