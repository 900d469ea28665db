// What the page remembers. The server keeps nothing, so it all lives in the browser's storage.

const KEY = "carcassonne-rules/1";
const KEPT = 40; // steps of undo that outlast a reload

export function blank(mode, from = {}) {
  const setup = { format: `carcassonne-${mode}/1`, players: ["red", "blue"] };
  for (const key of ["players", "expansions", "tiles-only", "rules", "boxes", "colours"]) {
    if (from[key]) setup[key] = from[key];
  }
  return mode === "game" ? { ...setup, turns: [] } : { ...setup, partial: true, tiles: [], figures: [] };
}

const fresh = (mode) => ({ document: blank(mode), past: [], future: [] });
export const store = { mode: "board", lang: "", turn: 0, draft: null, board: fresh("board"), game: fresh("game") };
export const sheet = () => store[store.mode];

export function recall() {
  try {
    Object.assign(store, JSON.parse(localStorage.getItem(KEY)));
  } catch {
    // Nothing was stored, or storage is barred: `remember` reports that.
  }
}

// Returns whether the table is safe. Where space is short, the undo steps give way to it.
export function remember() {
  for (const steps of [KEPT, 1]) {
    const cut = ({ document, past, future }) => ({ document, past: past.slice(-steps), future: future.slice(-steps) });
    try {
      localStorage.setItem(KEY, JSON.stringify({ ...store, board: cut(store.board), game: cut(store.game) }));
      return true;
    } catch {
      continue;
    }
  }
  return false;
}

export function onOtherTab(listener) {
  addEventListener("storage", (event) => event.key === KEY && listener());
}
