import "./teaching.css";
import type { FeatureRoute, NavigationEntry } from "../../app/features";

export const routes: FeatureRoute[] = [
  { path: "/login", page: () => import("./accounts/Login"), public: true },
  { path: "/invitation", page: () => import("./accounts/Invitation"), public: true },
  { path: "/account", page: () => import("./accounts/Account") },
  { path: "/people", page: () => import("./accounts/People") },
  { path: "/assignments", page: () => import("./assignments/Assignments") },
  { path: "/assignments/:id", page: () => import("./assignments/Briefing") },
  { path: "/courses", page: () => import("./courses/Courses") },
  { path: "/courses/:id", page: () => import("./tasks/Tasks") },
  { path: "/courses/:id/people", page: () => import("./courses/Members") },
  { path: "/courses/:id/new-task", page: () => import("./tasks/NewTask") },
  { path: "/courses/:id/review", page: () => import("./marking/Queue") },
  { path: "/courses/:id/reports", page: () => import("./reports/Reports") },
  { path: "/tasks/:id", page: () => import("./tasks/Task") },
  { path: "/tasks/:id/rules", page: () => import("./tasks/EditTask") },
  { path: "/tasks/:id/learners", page: () => import("./tasks/Recipients") },
  { path: "/attempts/:id", page: () => import("./marking/Attempt") },
];

export const navigation: NavigationEntry[] = [
  { to: "/assignments", label: "Tasks", order: 5, roles: ["learner"] },
  { to: "/courses", label: "Courses", order: 30, roles: ["teacher", "administrator"] },
  { to: "/people", label: "People", order: 80, roles: ["administrator"] },
  { to: "/account", label: "Account", order: 90 },
];
