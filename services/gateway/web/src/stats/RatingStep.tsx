import type { RatingChange } from "../api/schema";
import { ratingStep } from "./wording";

export function RatingStep({ change }: { change: RatingChange }) {
  return <b className={change.after < change.before ? "text-danger" : "text-good"}>{ratingStep(change)}</b>;
}
