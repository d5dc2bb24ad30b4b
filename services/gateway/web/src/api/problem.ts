import type { Problem } from "./schema";

/** A refusal by the server, or `unavailable` with status 0 if no answer came. The message is a sentence to show. */
export class ApiError extends Error {
  readonly code: Problem["code"];
  readonly status: number;
  readonly items: string[];

  constructor(problem: Omit<Problem, "title">) {
    super(problem.detail);
    this.code = problem.code;
    this.status = problem.status;
    this.items = problem.items ?? [];
  }
}

export function asApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  return new ApiError({ code: "unavailable", status: 0, detail: "The server cannot be reached just now." });
}

/** Reads a failed response, which a proxy in between may have written. */
export async function problemOf(response: Response): Promise<ApiError> {
  const body = (await response.json().catch(() => null)) as Partial<Problem> | null;
  return new ApiError({
    status: response.status,
    code: body?.code ?? (response.status >= 500 ? "unavailable" : "bad_request"),
    detail: body?.detail ?? `The server answered with status ${response.status}.`,
    items: body?.items,
  });
}
