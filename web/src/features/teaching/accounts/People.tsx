import { useState } from "react";
import { api, type Schemas, unwrap } from "../../../api/client";
import { Field } from "../../../components/Field";
import { Page } from "../../../components/Page";
import { Query } from "../../../components/Query";
import { useData } from "../data";
import { Check, type Entries, FormDialog, NameField, Options } from "../Form";
import { Opener } from "../Opener";
import { Paged, Search, Table, usePaging } from "../Table";
import { ROLES } from "../words";
import { InviteButton } from "./Secret";

type Account = Schemas["Account"];
type Role = Account["role"];

export default function People() {
  const [search, setSearch] = useState("");
  const paging = usePaging(50, search);
  const query = { ...paging.query, search };
  const people = useData(["people", query], () => api.GET("/api/people", { params: { query } }));
  return (
    <Page
      title="People"
      intro="Add teachers here. They bring in their own learners, from a course's roster."
      actions={
        <Opener label="Add a person" className="primary">
          {(close) => <AddPerson onClose={close} onAdded={setSearch} />}
        </Opener>
      }
    >
      <div className="row">
        <Search value={search} onChange={setSearch} />
      </div>
      <Query query={people}>
        {(found) => (
          <Paged paging={paging} rows={found} empty="Nobody matches.">
            {(rows) => (
              <Table label="People" headings={["Name", "Role", "Account", "Actions"]}>
                {rows.map((person) => (
                  <Row key={person.id} person={person} />
                ))}
              </Table>
            )}
          </Paged>
        )}
      </Query>
    </Page>
  );
}

function Row({ person }: { person: Account }) {
  const request = { params: { path: { user_id: person.id } } };
  async function save(typed: Entries) {
    const role = typed.text<Role>("role");
    const body = { name: typed.text("name"), role, active: typed.checked("active") };
    await unwrap(api.PUT("/api/people/{user_id}", { ...request, body }));
    if (typed.checked("revoke")) await unwrap(api.DELETE("/api/people/{user_id}/tokens", request));
  }
  return (
    <tr>
      <th scope="row">
        {person.name}
        <span className="muted small">{person.login}</span>
      </th>
      <td>{ROLES[person.role]}</td>
      <td>{person.active ? (person.joined ? "Has a password" : "No password yet") : "Closed"}</td>
      <td>
        <div className="row">
          <Opener label="Edit" about={person.name} className="quiet small">
            {(close) => (
              <FormDialog title={person.name} action="Save" onClose={close} send={save}>
                <NameField value={person.name} />
                <RoleField value={person.role} />
                <Check name="active" on={person.active}>
                  Can sign in
                </Check>
                <Check name="revoke" on={false}>
                  Sign them out everywhere, and revoke their tokens and links
                </Check>
              </FormDialog>
            )}
          </Opener>
          {person.active && <InviteButton person={person} />}
        </div>
      </td>
    </tr>
  );
}

function AddPerson({
  onClose,
  onAdded,
}: {
  onClose: () => void;
  onAdded: (login: string) => void;
}) {
  function add(typed: Entries) {
    const role = typed.text<Role>("role");
    const body = { name: typed.text("name"), login: typed.text("login"), role };
    return unwrap(api.POST("/api/people", { body }));
  }
  return (
    <FormDialog
      title="Add a person"
      action="Add"
      onClose={onClose}
      send={add}
      onDone={(added) => onAdded(added.login)}
    >
      <NameField />
      <Field label="Login" hint="Their username or email address.">
        <input name="login" required maxLength={200} autoComplete="off" />
      </Field>
      <RoleField value="teacher" />
    </FormDialog>
  );
}

function RoleField({ value }: { value: Role }) {
  return (
    <Field label="Role">
      <select name="role" defaultValue={value}>
        <Options of={ROLES} />
      </select>
    </Field>
  );
}
