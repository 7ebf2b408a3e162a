import type { FeatureRoute } from "../../app/features";

export const routes: FeatureRoute[] = [
  { path: "/sessions/:id", page: () => import("./DebriefPage") },
  { path: "/sessions/:id/report", page: () => import("./Report"), bare: true },
];
