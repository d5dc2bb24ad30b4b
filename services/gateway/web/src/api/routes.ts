// The types that tie a route's name, such as "POST /games/{id}/guesses", to its input and reply.
import type { paths } from "./schema";

type Method = "get" | "post" | "put" | "delete";

type Operations = {
  [P in keyof paths]: {
    [M in Method]: [P, paths[P][M]] extends [`/api/v1${infer Path}`, { responses: unknown }]
      ? { route: `${Uppercase<M>} ${Path}`; operation: paths[P][M] }
      : never;
  }[Method];
}[keyof paths];

export type Route = Operations["route"];
export type GetRoute = Extract<Route, `GET ${string}`>;

type Operation<R extends Route> = Extract<Operations, { route: R }>["operation"];
type Part<T, K extends string> = K extends keyof T
  ? [NonNullable<T[K]>] extends [never]
    ? unknown
    : NonNullable<T[K]>
  : unknown;
type Json<T> = Part<Part<T, "content">, "application/json">;

/** Path parameters, query parameters and the fields of the JSON body, in one object. */
export type Input<R extends Route> = Part<Operation<R>["parameters"], "path"> &
  Part<Operation<R>["parameters"], "query"> &
  Json<Part<Operation<R>, "requestBody">> &
  object;

type Success<T> = T[Extract<keyof T, 200 | 201 | 204>];
export type Reply<R extends Route> = Json<Success<Operation<R>["responses"]>>;
