import type { ReactNode } from "react";
import { NavLink, useNavigate } from "react-router";
import { api, unwrap } from "../../../api/client";
import { Page } from "../../../components/Page";
import { Query } from "../../../components/Query";
import { inCourse, useCourse, useIdInPath } from "../data";
import { Check, type Entries, FormDialog, NameField } from "../Form";
import { Opener } from "../Opener";

const TABS = { "": "Tasks", "/people": "Class", "/review": "Review", "/reports": "Reports" };

export function CoursePage({ actions, children }: { actions?: ReactNode; children: ReactNode }) {
  const id = useIdInPath();
  const course = useCourse(id);
  return (
    <Page title={course.data?.name ?? "Course"} actions={course.data && actions}>
      <Query query={course}>
        {() => (
          <>
            <nav className="tabs" aria-label="Course">
              {Object.entries(TABS).map(([path, label]) => (
                <NavLink key={path} to={`/courses/${id}${path}`} end>
                  {label}
                </NavLink>
              ))}
            </nav>
            {children}
          </>
        )}
      </Query>
    </Page>
  );
}

export function CourseSettings() {
  const id = useIdInPath();
  const navigate = useNavigate();
  const name = useCourse(id).data?.name;
  async function save(typed: Entries) {
    if (typed.checked("delete")) {
      await unwrap(api.DELETE("/api/courses/{course_id}", inCourse(id)));
      return navigate("/courses");
    }
    const body = { name: typed.text("name") };
    await unwrap(api.PUT("/api/courses/{course_id}", { ...inCourse(id), body }));
  }
  return (
    <Opener label="Settings" className="quiet">
      {(close) => (
        <FormDialog title="Course settings" action="Save" onClose={close} send={save}>
          <NameField value={name} />
          <Check name="delete" on={false}>
            Delete this course and its tasks. This is refused once anyone has made an attempt.
          </Check>
        </FormDialog>
      )}
    </Opener>
  );
}
