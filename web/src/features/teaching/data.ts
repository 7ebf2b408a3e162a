import { useMutation, useQuery } from "@tanstack/react-query";
import { useParams } from "react-router";
import { api, unwrap } from "../../api/client";
import { queryClient, sessionPath } from "../../api/queries";

export const inCourse = (course_id: string) => ({ params: { path: { course_id } } });
export const inTask = (task_id: string) => ({ params: { path: { task_id } } });

export function useIdInPath(): string {
  return useParams().id ?? "";
}

export function useData<T>(key: unknown[], request: () => Parameters<typeof unwrap<T>>[0]) {
  return useQuery({
    queryKey: ["teaching", ...key],
    queryFn: () => unwrap(request()),
    // Forms start from this data, so a page must never open on an earlier visit's copy.
    gcTime: 0,
  });
}

/** A change, after which everything on the page is read again. */
export function useChange<Given, Result>(
  change: (given: Given) => Promise<Result>,
  onDone?: (result: Result) => void,
) {
  return useMutation({
    mutationFn: change,
    onSuccess: async (result) => {
      await queryClient.invalidateQueries({ queryKey: ["teaching"] });
      onDone?.(result);
    },
  });
}

export function useCourse(id: string) {
  return useData(["course", id], () => api.GET("/api/courses/{course_id}", inCourse(id)));
}

export function useMembers(id: string) {
  return useData(["members", id], () => api.GET("/api/courses/{course_id}/members", inCourse(id)));
}

export function useTasks(id: string) {
  return useData(["tasks", id], () => api.GET("/api/courses/{course_id}/tasks", inCourse(id)));
}

export function useTask(id: string) {
  return useData(["task", id], () => api.GET("/api/tasks/{task_id}", inTask(id)));
}

export function useRecipients(id: string) {
  return useData(["recipients", id], () => api.GET("/api/tasks/{task_id}/recipients", inTask(id)));
}

export function useChoices() {
  return useData(["choices"], () => api.GET("/api/task-choices"));
}

export function useBriefing(id: string) {
  return useData(["briefing", id], () => api.GET("/api/assignments/{task_id}", inTask(id)));
}

export function reportProblem(sessionId: string, problem: string) {
  const request = { ...sessionPath(sessionId), body: { problem } };
  return unwrap(api.PUT("/api/attempts/{session_id}/problem", request));
}
