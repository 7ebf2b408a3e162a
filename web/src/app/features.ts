import type { ComponentType } from "react";
import type { Me } from "../api/queries";

export interface FeatureRoute {
  path: string;
  page: () => Promise<{ default: ComponentType }>;
  /** Open to people who are not signed in. */
  public?: boolean;
  /** Without the header and navigation. Public pages never have them. */
  bare?: boolean;
}

export interface NavigationEntry {
  to: string;
  label: string;
  /** Lowest first. */
  order: number;
  /** Everyone, if left out. */
  roles?: Me["role"][];
}

const features = Object.values(
  import.meta.glob<{ routes: FeatureRoute[]; navigation?: NavigationEntry[] }>(
    "../features/*/routes.tsx",
    { eager: true },
  ),
);

export const featureRoutes = features.flatMap((feature) => feature.routes);

export function hasRoute(path: string): boolean {
  return featureRoutes.some((route) => route.path === path);
}

export function navigationFor(role: Me["role"]): NavigationEntry[] {
  return features
    .flatMap((feature) => feature.navigation ?? [])
    .filter((entry) => entry.roles?.includes(role) ?? true)
    .toSorted((a, b) => a.order - b.order);
}
