import type { FeatureRoute, NavigationEntry } from "../../app/features";

export const routes: FeatureRoute[] = [
  { path: "/rooms", page: () => import("./Rooms") },
  { path: "/rooms/:id", page: () => import("./Room"), bare: true },
  { path: "/join", page: () => import("./Join"), public: true },
];

export const navigation: NavigationEntry[] = [{ to: "/rooms", label: "Rooms", order: 25 }];
