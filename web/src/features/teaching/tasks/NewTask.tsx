import { useNavigate } from "react-router";
import { api, unwrap } from "../../../api/client";
import { Page } from "../../../components/Page";
import { inCourse, useIdInPath } from "../data";
import { type Rules, RulesForm } from "./RulesForm";

function usualRules(): Rules {
  const closes = new Date();
  closes.setDate(closes.getDate() + 7);
  closes.setHours(23, 59);
  return {
    title: "",
    instructions: "",
    kind: "practice",
    mode: "skills",
    persona_id: "",
    rubric_id: "mi",
    minutes: 15,
    opens_at: new Date().toISOString(),
    closes_at: closes.toISOString(),
    attempts: 1,
    counting: "best",
    can_pause: true,
    live_tags: false,
  };
}

export default function NewTask() {
  const id = useIdInPath();
  const navigate = useNavigate();
  return (
    <Page title="New task" intro="First the rules, then the learners, then you publish it." narrow>
      <RulesForm
        rules={usualRules()}
        action="Save and choose learners"
        send={(body) =>
          unwrap(api.POST("/api/courses/{course_id}/tasks", { ...inCourse(id), body }))
        }
        onDone={(task) => navigate(`/tasks/${task.id}/learners`, { replace: true })}
        onCancel={() => navigate(`/courses/${id}`)}
      />
    </Page>
  );
}
