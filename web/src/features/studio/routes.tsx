import type { FeatureRoute, NavigationEntry } from "../../app/features";

export const routes: FeatureRoute[] = [
  { path: "/library/:kind?", page: () => import("./Library") },
  { path: "/library/:kind/:id", page: () => import("./Editor") },
];

export const navigation: NavigationEntry[] = [
  { to: "/library", label: "Library", order: 40, roles: ["teacher", "administrator"] },
];
