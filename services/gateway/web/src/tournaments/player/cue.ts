import { savedStore } from "../../store";

export const soundOn = savedStore("sound", true);

let audio: AudioContext | undefined;

// A browser lets a page make sounds only from a click or a key onwards.
function wake() {
  if (!soundOn.get()) return;
  audio ??= new AudioContext();
  void audio.resume();
}

/** Gets ready to sound the cue, until the returned function is called. */
export function prepareCue(): () => void {
  const stop = new AbortController();
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, wake, { signal: stop.signal });
  if (navigator.userActivation?.hasBeenActive) wake();
  return () => stop.abort();
}

/** Two rising notes and a buzz, for a player who is looking elsewhere. */
export function cue() {
  if (!soundOn.get() || audio?.state !== "running") return;
  navigator.vibrate?.([80, 60, 80]);
  for (const [delay, frequency] of [
    [0, 660],
    [0.14, 990],
  ] as const) {
    const at = audio.currentTime + delay;
    const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.15, at).exponentialRampToValueAtTime(0.001, at + 0.35);
    note.connect(volume).connect(audio.destination);
    note.start(at);
    note.stop(at + 0.35);
  }
}
