import { createStore, type Store } from "../store";

export interface Notice {
  id: number;
  text: string;
}

export const toasts = createStore<Notice[]>([]);
export const announcements = createStore<Notice[]>([]);

let lastId = 0;

function post(store: Store<Notice[]>, text: string, most: number, milliseconds: number) {
  const notice = { id: ++lastId, text };
  store.set([...store.get(), notice].slice(-most));
  setTimeout(() => store.set(store.get().filter((each) => each !== notice)), milliseconds);
}

/** Shows a sentence for a few seconds, in place of the last one. Screen readers say it too. */
export function toast(text: string) {
  post(toasts, text, 1, 2000 + 40 * text.length);
}

/** Says a sentence to screen readers only. */
export function announce(text: string) {
  post(announcements, text, 8, 20_000);
}
