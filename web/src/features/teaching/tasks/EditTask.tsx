import { useNavigate } from "react-router";
import { api, unwrap } from "../../../api/client";
import { Page } from "../../../components/Page";
import { Query } from "../../../components/Query";
import { inTask, useIdInPath, useTask } from "../data";
import { FormDialog } from "../Form";
import { Opener } from "../Opener";
import { type Rules, RulesForm } from "./RulesForm";

export default function EditTask() {
  const id = useIdInPath();
  const navigate = useNavigate();
  const task = useTask(id);
  const back = () => navigate(`/tasks/${id}`);
  async function remove() {
    await unwrap(api.DELETE("/api/tasks/{task_id}", inTask(id)));
    await navigate(`/courses/${task.data?.course_id}`);
  }
  const removal = (
    <Opener label="Delete task" className="quiet danger">
      {(close) => (
        <FormDialog title="Delete this task?" action="Delete" danger onClose={close} send={remove}>
          <p>Its rules and allowances go too. This is refused once anyone has made an attempt.</p>
        </FormDialog>
      )}
    </Opener>
  );
  return (
    <Page title="Edit the task" actions={task.data && removal} narrow>
      <Query query={task}>
        {({ rules, published_at }) => (
          <RulesForm
            rules={rules as Rules}
            published={published_at !== null}
            action="Save"
            send={(body) => unwrap(api.PUT("/api/tasks/{task_id}", { ...inTask(id), body }))}
            onDone={back}
            onCancel={back}
          />
        )}
      </Query>
    </Page>
  );
}
