import "./shell.css";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Link, Navigate, NavLink, Outlet, useLocation } from "react-router";
import { api, unwrap } from "../api/client";
import { meQuery, useMe } from "../api/queries";
import { ErrorMessage, Query } from "../components/Query";
import { navigationFor } from "./features";
import mark from "./mark.svg";

export function RequireSignIn() {
  const { pathname, search } = useLocation();
  return (
    <Query query={useQuery(meQuery)}>
      {(me) =>
        me ? <Outlet /> : <Navigate to="/signin" replace state={{ from: pathname + search }} />
      }
    </Query>
  );
}

export function Bare() {
  return (
    <main>
      <Outlet />
    </main>
  );
}

export function Shell() {
  const me = useMe();
  const signOut = useMutation({
    mutationFn: () => unwrap(api.POST("/api/signout")),
    // A full load leaves nothing of this user in the page's memory.
    onSuccess: () => location.assign("/signin"),
  });
  return (
    <>
      <header className="shell">
        <a className="skip button" href="#content">
          Skip to the content
        </a>
        <Link className="brand" to="/">
          <img src={mark} alt="" width={28} height={28} />
          voicesim
        </Link>
        <nav aria-label="Main">
          {navigationFor(me.role).map(({ to, label }) => (
            <NavLink key={to} to={to}>
              {label}
            </NavLink>
          ))}
        </nav>
        <div className="row account">
          <span className="muted small">{me.name}</span>
          <button type="button" className="quiet small" onClick={() => signOut.mutate()}>
            Sign out
          </button>
        </div>
        <ErrorMessage error={signOut.error} />
      </header>
      <main id="content" tabIndex={-1}>
        <Outlet />
      </main>
    </>
  );
}
