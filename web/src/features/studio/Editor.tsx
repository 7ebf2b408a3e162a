import "./studio.css";
import { useQuery } from "@tanstack/react-query";
import { useState, useSyncExternalStore } from "react";
import { Link, useLocation, useParams } from "react-router";
import { api, unwrap } from "../../api/client";
import { NotFound } from "../../app/Failures";
import { Page } from "../../components/Page";
import { Query } from "../../components/Query";
import { Actions } from "./Actions";
import { Autosave } from "./autosave";
import { type FormField, FormProvider, useForm } from "./form/context";
import { Form } from "./form/Form";
import { type Item, isKind, itemPath, KINDS, type Kind, statusOf } from "./items";
import { Problems } from "./Problems";
import { RubricTrial } from "./RubricTrial";
import { SaveNotices } from "./SaveNotices";
import { Trial } from "./Trial";

export default function Editor() {
  const { kind, id = "" } = useParams();
  return isKind(kind) ? <Loader key={id} kind={kind} id={id} /> : <NotFound />;
}

function Loader({ kind, id }: { kind: Kind; id: string }) {
  const loaded = useQuery({
    queryKey: ["library", kind, id],
    // An editor must never start from a cached draft.
    gcTime: 0,
    queryFn: () =>
      Promise.all([
        unwrap(api.GET("/api/library/{kind}/{item_id}", itemPath({ kind, id }))),
        unwrap(api.GET("/api/library-forms/{kind}", { params: { path: { kind } } })),
      ]),
  });
  if (loaded.data) return <Workspace opened={loaded.data[0]} fields={loaded.data[1]} />;
  return (
    <Page title="Library">
      <Query query={loaded}>{() => null}</Query>
    </Page>
  );
}

function Workspace({ opened, fields }: { opened: Item; fields: FormField[] }) {
  const [autosave] = useState(() => new Autosave(opened));
  const saving = useSyncExternalStore(autosave.subscribe, () => autosave.state);
  const { item, error } = saving;
  const notice = useLocation().state?.notice;
  const saved = error ? "Not saved" : autosave.unsaved ? "Saving…" : "Saved";
  const intro = (
    <span className="row">
      <Link to={`/library/${item.kind}`}>All {KINDS[item.kind].title.toLowerCase()}</Link>
      <span className="badge">{statusOf(item)}</span>
      {!item.shipped && <span role="status">{saved}</span>}
    </span>
  );
  return (
    <FormProvider autosave={autosave} saving={saving} fields={fields}>
      <Page title={item.title} intro={intro} actions={<Actions />}>
        {item.shipped && (
          <p className="notice">
            You can read and try this {item.kind}. To change it, make a copy.
          </p>
        )}
        {notice && item.revision === 1 && <p className="notice">{notice}</p>}
        <div className="studio">
          <Form />
          <Aside />
        </div>
        <SaveNotices />
      </Page>
    </FormProvider>
  );
}

function Aside() {
  const { item } = useForm();
  const [trying, setTrying] = useState(item.shipped);
  const count = item.errors.length + item.warnings.length;
  return (
    <aside className="card stack studio-aside" aria-label="Checks and trial">
      {item.kind !== "note" && (
        <div className="tabs">
          <button
            type="button"
            aria-current={trying ? undefined : "page"}
            onClick={() => setTrying(false)}
          >
            Checks{count > 0 && ` (${count})`}
          </button>
          <button
            type="button"
            aria-current={trying ? "page" : undefined}
            onClick={() => setTrying(true)}
          >
            Try it
          </button>
        </div>
      )}
      {!trying && <Problems />}
      <div hidden={!trying}>
        {item.kind === "case" && <Trial />}
        {item.kind === "rubric" && trying && <RubricTrial />}
      </div>
    </aside>
  );
}
