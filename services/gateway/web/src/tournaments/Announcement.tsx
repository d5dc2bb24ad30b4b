import type { Tournament } from "../api/schema";

/** The organiser's message. Its live region stands ready, so that screen readers say a new one. */
export function Announcement({ tournament: { announcement, organiser } }: { tournament: Tournament }) {
  return (
    <div role="status" className="empty:sr-only">
      {announcement?.text && (
        <p className="rise rounded-2xl bg-present px-4 py-[0.6em] wrap-anywhere whitespace-pre-line text-on-present">
          <b>{organiser.name}:</b> {announcement.text}
        </p>
      )}
    </div>
  );
}
