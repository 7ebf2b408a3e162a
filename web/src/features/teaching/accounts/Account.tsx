import { useState } from "react";
import { api, unwrap } from "../../../api/client";
import { meQuery, queryClient, useMe } from "../../../api/queries";
import { Field } from "../../../components/Field";
import { Page } from "../../../components/Page";
import { ErrorMessage, Query } from "../../../components/Query";
import { formatDateTime } from "../../../components/time";
import { useChange, useData } from "../data";
import { Form, FormDialog, NameField } from "../Form";
import { Opener } from "../Opener";
import { Table } from "../Table";
import { ROLES } from "../words";
import { NewPassword } from "./NewPassword";
import { Secret } from "./Secret";

export default function Account() {
  const me = useMe();
  const [changes, setChanges] = useState(0);
  return (
    <Page title="Your account" intro={`${ROLES[me.role]}, signed in as “${me.login}”`} narrow>
      <section className="card stack">
        <h2>Password</h2>
        {changes > 0 && (
          <p className="notice good" role="status">
            Your password is saved, and your other browsers are signed out.
          </p>
        )}
        <Form
          key={changes}
          action="Save password"
          send={(typed) => {
            const body = { current: typed.text("current"), password: typed.text("password") };
            return unwrap(api.PUT("/api/me/password", { body }));
          }}
          onDone={() => {
            setChanges(changes + 1);
            void queryClient.invalidateQueries({ queryKey: meQuery.queryKey });
          }}
        >
          {me.has_password && (
            <Field label="Present password">
              <input name="current" type="password" required autoComplete="current-password" />
            </Field>
          )}
          <NewPassword />
        </Form>
      </section>
      <Tokens />
    </Page>
  );
}

function Tokens() {
  const tokens = useData(["tokens"], () => api.GET("/api/me/tokens"));
  const [secret, setSecret] = useState<string>();
  const revoke = useChange((token_id: string) =>
    unwrap(api.DELETE("/api/me/tokens/{token_id}", { params: { path: { token_id } } })),
  );
  return (
    <section className="stack">
      <div className="row spread">
        <h2>Sign-ins and API tokens</h2>
        <Opener label="New API token">
          {(close) => (
            <FormDialog
              title="New API token"
              action="Make the token"
              onClose={close}
              send={(typed) =>
                unwrap(api.POST("/api/me/tokens", { body: { label: typed.text("name") } }))
              }
              onDone={(made) => setSecret(made.secret)}
            >
              <p>A program that has the token can do all that you can.</p>
              <NameField label="What it is for" />
            </FormDialog>
          )}
        </Opener>
      </div>
      {secret && (
        <Secret label="Your new token" hint="It will not be shown again." value={secret} />
      )}
      <ErrorMessage error={revoke.error} />
      <Query query={tokens}>
        {(list) => (
          <Table label="Sign-ins and tokens" headings={["What", "Since", "Action"]}>
            {list.map(({ id, kind, label, created_at, current }) => (
              <tr key={id}>
                <th scope="row">
                  {label || "Unnamed"}
                  <span className="muted small">{kind === "api" ? "API token" : "Sign-in"}</span>
                </th>
                <td>{formatDateTime(created_at)}</td>
                <td>
                  {current ? (
                    <span className="badge good">This browser</span>
                  ) : (
                    <button
                      type="button"
                      className="danger small"
                      onClick={() => revoke.mutate(id)}
                    >
                      Revoke
                    </button>
                  )}
                </td>
              </tr>
            ))}
          </Table>
        )}
      </Query>
    </section>
  );
}
