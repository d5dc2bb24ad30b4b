import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import type { Speed } from "./playback";
import type { Playback } from "./usePlayback";

const speeds = [
  [0, "No waits"],
  [1, "Real time"],
  [4, "4×"],
  [16, "16×"],
] as const;

/** The timeline and the buttons of a replay. `said` is the current moment in words. */
export function Controls({ playback, said }: { playback: Playback; said: string }) {
  const { index, last, playing, seek } = playback;
  return (
    <div className="card grid shrink-0 grid-cols-[auto_1fr] items-center gap-x-3 gap-y-1.5 p-2 sm:grid-cols-[auto_1fr_auto] sm:p-3 sideways:grid-cols-[auto_1fr] sideways:p-2">
      <div className="flex items-center">
        <Button
          tone="quiet"
          small
          icon="previous"
          aria-label="Step back"
          busy={index === 0}
          onClick={() => seek(index - 1)}
        />
        <Button
          tone="primary"
          className="px-3"
          icon={playing ? "pause" : index === last ? "restart" : "play"}
          aria-label={playing ? "Pause" : "Play"}
          onClick={playback.toggle}
        />
        <Button
          tone="quiet"
          small
          icon="next"
          aria-label="Step forward"
          busy={index === last}
          onClick={() => seek(index + 1)}
        />
      </div>
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={`Step ${index} of ${last}: ${said}`}
        className="h-9 w-full min-w-0 cursor-pointer rounded-lg"
        min={0}
        max={last}
        value={index}
        onChange={({ target }) => seek(target.valueAsNumber)}
      />
      <div className="max-sm:col-span-2 sideways:col-span-2">
        <Choice<Speed> label="Speed" hideLabel value={playback.speed} options={speeds} onChange={playback.setSpeed} />
      </div>
    </div>
  );
}
