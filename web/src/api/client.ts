import createClient from "openapi-fetch";
import type { components, paths } from "./schema";

export type Schemas = components["schemas"];

export const api = createClient<paths>();

// The Date header is cut to the second and takes time to arrive, so a small gap means nothing.
const CLOCKS_AGREE_MS = 3000;
let leadMs = 0;
api.use({
  onResponse({ response }) {
    const gapMs = Date.parse(response.headers.get("date") ?? "") - Date.now();
    leadMs = Math.abs(gapMs) > CLOCKS_AGREE_MS ? gapMs : 0;
  },
});

/** How far the server's clock, which decides deadlines, is ahead of this device's. */
export function serverLeadMs(): number {
  return leadMs;
}

/** A failed request. The status is 0 when the server could not be reached. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** The body of a request's answer, or an ApiError whose message is fit to show. */
export async function unwrap<T>(
  request: Promise<{ data?: T; error?: unknown; response: Response }>,
): Promise<T> {
  const { data, error, response } = await request.catch(() => {
    throw new ApiError("The server cannot be reached. Check your connection and try again.", 0);
  });
  if (response.ok) return data as T;
  const detail = (error as { detail?: unknown } | undefined)?.detail;
  const message = typeof detail === "string" ? detail : "The server had a problem. Try again.";
  throw new ApiError(message, response.status);
}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof ApiError && statuses.includes(error.status);
}
