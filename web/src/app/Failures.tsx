import { Link } from "react-router";
import { Page } from "../components/Page";

export function NotFound() {
  return (
    <Page title="There is no such page" narrow>
      <p>
        Check the address, or <Link to="/">go to the start</Link>.
      </p>
    </Page>
  );
}

export function Broken() {
  return (
    <main>
      <Page title="This page could not be shown" narrow>
        <p>What you had saved is safe. Reloading usually puts this right.</p>
        <p>
          <button type="button" className="primary" onClick={() => location.reload()}>
            Reload
          </button>
        </p>
      </Page>
    </main>
  );
}
