import "./studio.css";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link, useNavigate, useParams } from "react-router";
import { api, unwrap } from "../../api/client";
import { NotFound } from "../../app/Failures";
import { Field } from "../../components/Field";
import { Page } from "../../components/Page";
import { ErrorMessage, Query } from "../../components/Query";
import { formatDate } from "../../components/time";
import { asBody, FileButton } from "./FileButton";
import { addressOf, type Entry, isKind, KINDS, type Kind, statusOf } from "./items";
import { NewCase } from "./NewCase";
import { useCreate } from "./useCreate";

const SEARCH_FROM = 12;

export default function Library() {
  const { kind = "case" } = useParams();
  return isKind(kind) ? <Shelf key={kind} kind={kind} /> : <NotFound />;
}

function Shelf({ kind }: { kind: Kind }) {
  const navigate = useNavigate();
  const [describing, setDescribing] = useState(false);
  const entries = useQuery({
    queryKey: ["library", kind],
    queryFn: () => unwrap(api.GET("/api/library/{kind}", { params: { path: { kind } } })),
  });
  const create = useCreate(kind);
  const upload = useMutation({
    mutationFn: (file: File) => {
      const params = { path: { kind }, query: { name: file.name } };
      return unwrap(api.POST("/api/library/{kind}/import", { params, ...asBody(file) }));
    },
    onSuccess: async ([first, ...others]) => {
      await (first && !others.length ? navigate(addressOf(first)) : entries.refetch());
    },
  });
  const actions = (
    <>
      <FileButton
        label="Import a file"
        accept={kind === "case" ? ".yaml,.yml,.json" : ".yaml,.yml"}
        busy={upload.isPending}
        onFile={upload.mutate}
      />
      <button
        type="button"
        className="primary"
        disabled={create.isPending}
        onClick={() => (kind === "case" ? setDescribing(true) : create.mutate(null))}
      >
        New {kind}
      </button>
    </>
  );
  return (
    <Page title="Library" intro="Shared by all the teachers here." actions={actions}>
      <nav className="tabs" aria-label="Library">
        {Object.entries(KINDS).map(([id, { title }]) => (
          <Link key={id} to={`/library/${id}`} aria-current={id === kind ? "page" : undefined}>
            {title}
          </Link>
        ))}
      </nav>
      <p className="muted">{KINDS[kind].intro}</p>
      <div className="studio-lines" hidden={!upload.error && !create.error}>
        <ErrorMessage error={upload.error ?? create.error} />
      </div>
      {upload.data && (
        <p className="notice good" role="status">
          Imported {upload.data.length} drafts.
        </p>
      )}
      <Query query={entries} empty={`No ${kind}s yet.`}>
        {(list) => <Entries entries={list} />}
      </Query>
      {describing && <NewCase onClose={() => setDescribing(false)} />}
    </Page>
  );
}

function Entries({ entries }: { entries: Entry[] }) {
  const [search, setSearch] = useState("");
  const found = entries.filter(({ title, summary }) =>
    `${title} ${summary}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  return (
    <>
      {entries.length >= SEARCH_FROM && (
        <Field label="Search">
          <input type="search" value={search} onChange={(e) => setSearch(e.target.value)} />
        </Field>
      )}
      {!found.length && <p className="empty">Nothing matches.</p>}
      <ul className="grid">
        {found.map((entry) => (
          <li key={entry.id} className="card stack tight">
            <h2>
              <Link to={addressOf(entry)}>{entry.title}</Link>
            </h2>
            {entry.summary && <p>{entry.summary}</p>}
            <p className="row studio-foot">
              <span className={entry.version && !entry.retired ? "badge good" : "badge"}>
                {statusOf(entry)}
              </span>
              {entry.edited_at && (
                <span className="muted small">
                  {entry.editor_name}, {formatDate(entry.edited_at)}
                </span>
              )}
            </p>
          </li>
        ))}
      </ul>
    </>
  );
}
