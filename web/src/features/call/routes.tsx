import type { FeatureRoute } from "../../app/features";

export const routes: FeatureRoute[] = [
  { path: "/sessions/:id/call", page: () => import("./CallPage"), bare: true },
];
