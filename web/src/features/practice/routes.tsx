import type { FeatureRoute, NavigationEntry } from "../../app/features";

export const routes: FeatureRoute[] = [{ path: "/", page: () => import("./Practice") }];

export const navigation: NavigationEntry[] = [{ to: "/", label: "Practise", order: 0 }];
