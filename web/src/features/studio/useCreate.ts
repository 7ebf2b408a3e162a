import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { api, unwrap } from "../../api/client";
import type { Draft } from "./draft";
import { addressOf, type Kind } from "./items";

/** Makes a new item, blank or from a draft, and opens it. */
export function useCreate(kind: Kind, beforeOpening?: () => void) {
  const navigate = useNavigate();
  return useMutation({
    mutationFn: (draft: Draft | null) =>
      unwrap(api.POST("/api/library/{kind}", { params: { path: { kind } }, body: { draft } })),
    onSuccess: (entry) => {
      beforeOpening?.();
      return navigate(addressOf(entry));
    },
  });
}
