import type { FeatureRoute, NavigationEntry } from "../../app/features";

export const routes: FeatureRoute[] = [
  { path: "/progress", page: () => import("./Progress") },
  { path: "/sessions/:id/drill", page: () => import("./Drill"), bare: true },
];

export const navigation: NavigationEntry[] = [{ to: "/progress", label: "Progress", order: 15 }];
