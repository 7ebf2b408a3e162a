import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { api, hasStatus, unwrap } from "../../api/client";
import { Dialog } from "../../components/Dialog";
import { ErrorMessage, Query } from "../../components/Query";
import { formatDateTime } from "../../components/time";
import { textOf, withValue } from "./draft";
import { useForm } from "./form/context";
import { ANONYMITY, addressOf, itemPath, KINDS } from "./items";
import { Problems } from "./Problems";
import { useCreate } from "./useCreate";

interface Closable {
  onClose: () => void;
}

export function Actions() {
  const { item, draft, autosave } = useForm();
  const [open, setOpen] = useState<"publish" | "versions" | "remove">();
  const close = () => setOpen(undefined);
  const copy = useCreate(item.kind);
  const copied =
    item.kind === "case" ? draft : withValue(draft, ["title"], `${textOf(draft.title)} (copy)`);
  const download = useMutation({
    mutationFn: autosave.flush,
    onSuccess: () => {
      const link = { href: `/api${addressOf(item)}/file`, download: "" };
      Object.assign(document.createElement("a"), link).click();
    },
  });
  return (
    <>
      {!item.shipped && !item.retired && (
        <button type="button" className="quiet" onClick={() => setOpen("remove")}>
          {item.version ? "Retire" : "Delete"}
        </button>
      )}
      {item.version > 0 && (
        <button type="button" className="quiet" onClick={() => setOpen("versions")}>
          Versions
        </button>
      )}
      <button type="button" className="quiet" onClick={() => download.mutate()}>
        Download
      </button>
      <button
        type="button"
        className={item.shipped ? "primary" : "quiet"}
        disabled={copy.isPending}
        onClick={() => copy.mutate(copied)}
      >
        Make a copy
      </button>
      {!item.shipped && (
        <button type="button" className="primary" onClick={() => setOpen("publish")}>
          Publish
        </button>
      )}
      <ErrorMessage error={copy.error} />
      {open === "publish" && <Publish onClose={close} />}
      {open === "versions" && <Versions onClose={close} />}
      {open === "remove" && <Remove onClose={close} />}
    </>
  );
}

/** Acts on the revision that this editor has seen, and shows them a newer one if there is one. */
function useAction(action: "publish" | "remove", onDone: () => unknown) {
  const { autosave } = useForm();
  const queries = useQueryClient();
  return useMutation({
    mutationFn: async () => {
      const item = await autosave.flush();
      const request = { ...itemPath(item), body: { revision: item.revision } };
      await unwrap<unknown>(api.POST(`/api/library/{kind}/{item_id}/${action}`, request));
      void queries.invalidateQueries({ refetchType: "none" });
      await onDone();
    },
    onError: (error) => hasStatus(error, 409) && autosave.refresh(),
  });
}

interface ConfirmProps extends Closable {
  title: string;
  label: string;
  action: ReturnType<typeof useAction>;
  disabled?: boolean;
  children: ReactNode;
}

function Confirm({ title, label, action, disabled, onClose, children }: ConfirmProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <ErrorMessage error={action.error} />
      <div className="row end">
        <button type="button" onClick={onClose}>
          Not now
        </button>
        <button
          type="button"
          className="primary"
          disabled={disabled || action.isPending}
          onClick={() => action.mutate()}
        >
          {label}
        </button>
      </div>
    </Dialog>
  );
}

function Publish({ onClose }: Closable) {
  const { item, autosave } = useForm();
  const action = useAction("publish", () => autosave.refresh().then(onClose));
  const blocked = item.errors.length > 0;
  return (
    <Confirm
      title={`Publish this ${item.kind}`}
      label="Publish now"
      {...{ action, onClose }}
      disabled={blocked}
    >
      <Problems onGo={onClose} />
      {!blocked && <p>{KINDS[item.kind].published}</p>}
      {!blocked && item.kind !== "rubric" && <p className="notice">{ANONYMITY}</p>}
    </Confirm>
  );
}

function Remove({ onClose }: Closable) {
  const { item } = useForm();
  const navigate = useNavigate();
  const action = useAction("remove", () => navigate(`/library/${item.kind}`));
  const verb = item.version ? "Retire" : "Delete";
  return (
    <Confirm title={`${verb} this ${item.kind}?`} label={`${verb} it`} {...{ action, onClose }}>
      <p>
        {item.version
          ? "It will no longer be offered. Published tasks and past sessions keep it, and publishing again brings it back."
          : "It was never published, and will be gone for good."}
      </p>
    </Confirm>
  );
}

function Versions({ onClose }: Closable) {
  const { item, edit } = useForm();
  const versions = useQuery({
    queryKey: ["library-versions", item.id, item.version],
    queryFn: () => unwrap(api.GET("/api/library/{kind}/{item_id}/versions", itemPath(item))),
  });
  const restore = useMutation({
    mutationFn: (number: number) => {
      const params = { path: { ...itemPath(item).params.path, number } };
      return unwrap(api.GET("/api/library/{kind}/{item_id}/versions/{number}", { params }));
    },
    onSuccess: (document, number) => {
      edit(() => document, `The draft is now as in version ${number}.`);
      onClose();
    },
  });
  return (
    <Dialog title="Versions" onClose={onClose}>
      <Query query={versions}>
        {(list) => (
          <ul className="stack">
            {list.map(({ number, publisher_name, published_at }) => (
              <li key={number} className="row spread">
                <span>
                  <strong>Version {number}</strong>
                  <br />
                  <span className="muted small">
                    {publisher_name}, {formatDateTime(published_at)}
                  </span>
                </span>
                <button type="button" className="small" onClick={() => restore.mutate(number)}>
                  Restore version {number} as the draft
                </button>
              </li>
            ))}
          </ul>
        )}
      </Query>
      <ErrorMessage error={restore.error} />
      <button type="button" onClick={onClose}>
        Close
      </button>
    </Dialog>
  );
}
