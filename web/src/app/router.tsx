import { createBrowserRouter, Outlet, type RouteObject, ScrollRestoration } from "react-router";
import { Loading } from "../components/Query";
import { Broken, NotFound } from "./Failures";
import { type FeatureRoute, featureRoutes } from "./features";
import { Bare, RequireSignIn, Shell } from "./Shell";

function routesWhere(wanted: (route: FeatureRoute) => boolean | undefined): RouteObject[] {
  return featureRoutes.filter(wanted).map(({ path, page }) => ({
    path,
    lazy: async () => ({ Component: (await page()).default }),
  }));
}

export const router = createBrowserRouter([
  {
    element: (
      <>
        <Outlet />
        <ScrollRestoration />
      </>
    ),
    ErrorBoundary: Broken,
    HydrateFallback: Loading,
    children: [
      { Component: Bare, children: routesWhere((route) => route.public) },
      {
        Component: RequireSignIn,
        children: [
          { Component: Bare, children: routesWhere((route) => !route.public && route.bare) },
          {
            Component: Shell,
            children: [
              ...routesWhere((route) => !route.public && !route.bare),
              { path: "*", Component: NotFound },
            ],
          },
        ],
      },
    ],
  },
]);
