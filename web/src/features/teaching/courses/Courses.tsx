import { Link, useNavigate } from "react-router";
import { api, unwrap } from "../../../api/client";
import { Page } from "../../../components/Page";
import { Query } from "../../../components/Query";
import { useData } from "../data";
import { FormDialog, NameField } from "../Form";
import { Opener } from "../Opener";
import { count } from "../words";

export default function Courses() {
  const navigate = useNavigate();
  const courses = useData(["courses"], () => api.GET("/api/courses"));
  const create = (
    <Opener label="New course" className="primary">
      {(close) => (
        <FormDialog
          title="New course"
          action="Create"
          onClose={close}
          send={(typed) => unwrap(api.POST("/api/courses", { body: { name: typed.text("name") } }))}
          onDone={(course) => navigate(`/courses/${course.id}/people`)}
        >
          <NameField />
        </FormDialog>
      )}
    </Opener>
  );
  return (
    <Page title="Courses" actions={create}>
      <Query
        query={courses}
        empty="A course holds a class, its tasks and its marks. You have none yet."
      >
        {(list) => (
          <ul className="grid">
            {list.map((course) => (
              <li key={course.id} className="card stack tight">
                <h2>
                  <Link to={`/courses/${course.id}`}>{course.name}</Link>
                </h2>
                <p className="muted">
                  {count(course.learners, "learner")} · {count(course.tasks, "task")}
                </p>
              </li>
            ))}
          </ul>
        )}
      </Query>
    </Page>
  );
}
