import type { FeatureRoute } from "../../app/features";

export const routes: FeatureRoute[] = [
  { path: "/signin", page: () => import("./SignIn"), public: true },
];
