import { useState } from "react";
import { api, type Schemas, unwrap } from "../../../api/client";
import { Field } from "../../../components/Field";
import { ErrorMessage, Query } from "../../../components/Query";
import { InviteButton } from "../accounts/Secret";
import { inCourse, useChange, useIdInPath, useMembers } from "../data";
import { Check, type Entries, FormDialog, Options } from "../Form";
import { Opener } from "../Opener";
import { Paged, Search, Table, usePaging } from "../Table";
import { count, matches } from "../words";
import { CoursePage } from "./CoursePage";
import { RosterImport } from "./RosterImport";

type Member = Schemas["Enrolled"];

export default function Members() {
  const id = useIdInPath();
  const members = useMembers(id);
  const [search, setSearch] = useState("");
  const paging = usePaging(50, search);
  const actions = (
    <>
      <Opener label="Add one person">{(close) => <AddMember id={id} onClose={close} />}</Opener>
      <Opener label="Import a roster" className="primary">
        {(close) => <RosterImport id={id} onClose={close} />}
      </Opener>
    </>
  );
  return (
    <CoursePage actions={actions}>
      <Query query={members}>
        {(all) => (
          <>
            <Newcomers
              id={id}
              number={all.filter((m) => m.role === "learner" && !m.joined).length}
            />
            <div className="row">
              <Search value={search} onChange={setSearch} />
            </div>
            <Paged
              paging={paging}
              rows={all.filter((member) => matches(member, search)).slice(paging.query.offset)}
              empty="Nobody matches."
            >
              {(rows) => (
                <Table label="Class" headings={["Name", "Group", "Status", "Actions"]}>
                  {rows.map((member) => (
                    <Row key={member.id} id={id} member={member} />
                  ))}
                </Table>
              )}
            </Paged>
          </>
        )}
      </Query>
    </CoursePage>
  );
}

function Newcomers({ id, number }: { id: string; number: number }) {
  const download = useChange(async () => {
    const file = await unwrap(
      api.POST("/api/courses/{course_id}/invitations", { ...inCourse(id), parseAs: "blob" }),
    );
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: "invitations.csv" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
  if (!number) return null;
  return (
    <div className="notice row spread">
      {count(number, "learner")} still to join. Each needs a link of their own.
      <button type="button" className="small" onClick={() => download.mutate(undefined)}>
        Download the links
      </button>
      <ErrorMessage error={download.error} />
    </div>
  );
}

function Row({ id, member }: { id: string; member: Member }) {
  const address = "/api/courses/{course_id}/members/{user_id}";
  const params = { path: { course_id: id, user_id: member.id } };
  const save = (typed: Entries) =>
    typed.checked("remove")
      ? unwrap(api.DELETE(address, { params }))
      : unwrap(api.PUT(address, { params, body: { group: typed.text("group") } }));
  return (
    <tr>
      <th scope="row">
        {member.name}
        <span className="muted small">{member.login}</span>
      </th>
      <td>{member.group || "–"}</td>
      <td>{member.role === "teacher" ? "Teacher" : member.joined ? "Joined" : "Not joined yet"}</td>
      <td>
        <div className="row">
          <Opener label="Edit" about={member.name} className="quiet small">
            {(close) => (
              <FormDialog title={member.name} action="Save" onClose={close} send={save}>
                <Field label="Group">
                  <input name="group" maxLength={200} defaultValue={member.group} />
                </Field>
                <Check name="remove" on={false}>
                  Take them off the course and its tasks. Their attempts are kept.
                </Check>
              </FormDialog>
            )}
          </Opener>
          {member.role === "learner" && <InviteButton person={member} />}
        </div>
      </td>
    </tr>
  );
}

function AddMember({ id, onClose }: { id: string; onClose: () => void }) {
  function add(typed: Entries) {
    const body = {
      login: typed.text("login"),
      name: typed.text("name"),
      group: typed.text("group"),
      role: typed.text<Member["role"]>("role"),
    };
    return unwrap(api.POST("/api/courses/{course_id}/members", { ...inCourse(id), body }));
  }
  return (
    <FormDialog title="Add one person" action="Add" onClose={onClose} send={add}>
      <Field label="Login" hint="Their username or email address.">
        <input name="login" required maxLength={200} autoComplete="off" />
      </Field>
      <Field label="Name" hint="Needed only if they have no account yet.">
        <input name="name" maxLength={200} autoComplete="off" />
      </Field>
      <div className="teaching-fields">
        <Field label="Role">
          <select name="role">
            <Options of={{ learner: "Learner", teacher: "Teacher" }} />
          </select>
        </Field>
        <Field label="Group">
          <input name="group" maxLength={200} />
        </Field>
      </div>
    </FormDialog>
  );
}
