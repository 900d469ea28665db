// The page's state. An edit changes the table and is kept at once; the referee's view follows.

import { blank, hasEnded, isGame } from "./documents.js";
import { ask, isLocal, NoAnswer, Refused } from "./engine.js";
import { likelyAt } from "./photograph.js";
import { keep, newTable, settings, tableOf, tables } from "./shelf.js";
import { say, words } from "./words.js";

const ASKED = ["at", "spot", "turn", "change", "every", "draft", "award", "compare"]; // of a focus
const RETRY = 4000; // milliseconds
const FADE = 10_000;
const PICTURE = ["carcassonne-picture", "last-view"]; // a cache, and its one entry

/**
 * `focus` is what the user is looking at. `shown` is the last `view`, with the `focus` and the
 * `request` that it answers. `notice` has `lines`, and perhaps a way to `undo` or `redo`.
 * @type {{table: import("./shelf.js").Table, focus: any, shown: any, tab: string, notice: any,
 *   silent: boolean, jobs: number, update: any, draw: () => void}}
 */
export const session = { table: null, focus: {}, shown: null, tab: "table", notice: null, silent: false, jobs: 0, update: null, draw: () => {} };

let isAsking = false;
let retryTimer;
let typingIn = null; // the field whose keys make one step of undo
let hasAskedToPersist = false;

export function request(focus = session.focus) {
  const { document } = session.table;
  const ended = hasEnded(document) && focus.turn === undefined;
  const asked = Object.fromEntries(ASKED.map((key) => [key, focus[key]]));
  const first = document.tiles?.length === 0 && { at: [0, 0] };
  const likely = likelyAt(session.table, focus.at);
  return JSON.stringify({ document, ...asked, ...first, likely, ended, page: true, quarters: settings.turn });
}

const wanted = () => `${settings.lang} ${request()}`;

/** Whether the screen answers what was last asked. Until it does, its buttons are out of date. */
export const isCurrent = () => session.shown?.request === wanted() && !session.shown.isRecalled;
export const isWaiting = () => session.jobs > 0 || (!isCurrent() && !session.silent);

let spoken = null;
async function learnWords() {
  while (spoken !== settings.lang) {
    const { lang } = settings;
    Object.assign(words, await ask("words", undefined, { lang }));
    spoken = lang;
    session.draw();
  }
}

/** Asks for the view of the latest state, and for none that has been overtaken. */
export async function refresh() {
  clearTimeout(retryTimer);
  session.draw();
  if (isAsking) return;
  isAsking = true;
  try {
    while (!isCurrent() || spoken !== settings.lang) {
      await learnWords();
      if (!isCurrent()) await askForView();
      session.silent = false;
    }
  } catch (error) {
    if (!(error instanceof NoAnswer)) throw error;
    session.silent = true;
    retryTimer = setTimeout(refresh, RETRY);
  } finally {
    isAsking = false;
    session.draw();
  }
}

async function askForView() {
  const [{ focus, table }, asked] = [session, wanted()];
  const view = await ask("view", request()).catch((error) => {
    if (!(error instanceof Refused)) throw error;
    return { findings: error.messages.map((message) => ({ message })) };
  });
  if (table.id !== session.table.id) return;
  if (!view.table && focus.draft && asked === wanted()) {
    session.notice = { lines: view.findings.map((finding) => finding.message), isBad: true };
    session.focus = {};
    return;
  }
  // What was chosen on the page alone since it was asked, such as a filter, still holds.
  session.shown = { view, focus: asked === wanted() ? session.focus : focus, request: asked };
  if (asked === wanted()) rememberPicture();
}

// With no server, Python takes seconds to start. Meanwhile the last picture is shown.
let pictureTimer;
function rememberPicture() {
  const { shown, table } = session;
  if (!isLocal || !globalThis.caches || !table.changed) return;
  clearTimeout(pictureTimer);
  pictureTimer = setTimeout(async () => {
    const kept = new Response(JSON.stringify({ id: table.id, changed: table.changed, shown }));
    if (shown === session.shown && isCurrent() && !shown.focus.turn) await (await caches.open(PICTURE[0])).put(PICTURE[1], kept).catch(() => {});
  }, 500);
}

export async function recallPicture() {
  try {
    const { id, changed, shown } = await (await (await caches.open(PICTURE[0])).match(PICTURE[1])).json();
    if (id === session.table.id && changed === session.table.changed && !session.shown) session.shown = { ...shown, isRecalled: true };
    session.draw();
  } catch {
    // There is none, and the referee's own answer will come.
  }
}

export function retry() {
  const failed = session.notice?.retry;
  session.silent = false;
  if (failed) session.notice = null;
  refresh();
  failed?.();
}

/** One that `fades` would else hide part of the table for good. */
function setNotice(notice) {
  session.notice = notice;
  if (notice?.fades) setTimeout(() => session.notice === notice && tell(null), FADE);
}

export function tell(notice) {
  setNotice(notice);
  session.draw();
}

/** Runs something that needs the referee, with the wait shown. A failure is told, with a retry. */
export async function job(work, failure = null) {
  session.jobs += 1;
  session.draw();
  try {
    await learnWords();
    await work();
  } catch (error) {
    if (error instanceof Refused) session.notice = { lines: [failure && say(failure), ...error.messages], isBad: true };
    else if (error instanceof NoAnswer) session.notice = { lines: [say("no-answer")], isBad: true, retry: () => job(work, failure) };
    else throw error;
  } finally {
    session.jobs -= 1;
    session.draw();
  }
}

function write() {
  keep(session.table);
  if (!hasAskedToPersist && isLocal) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/** Takes in what another tab has done to this table. */
export function catchUp() {
  const stored = tableOf(session.table.id);
  if (!stored || stored.changed <= session.table.changed) return false;
  Object.assign(session, { table: stored, notice: null });
  session.focus = stored.draft ?? { compare: session.focus.compare };
  return true;
}

export function look(focus) {
  if (catchUp()) return refresh();
  const { table } = session;
  const draft = focus.draft ? focus : undefined;
  if (JSON.stringify(draft) !== JSON.stringify(table.draft)) {
    table.draft = draft; // a turn in the making is the user's work too
    write();
  }
  session.focus = focus;
  if (session.shown?.request === wanted()) session.shown.focus = focus;
  const { isBad, fades, undo } = session.notice ?? {};
  if (isBad || (fades && !undo)) session.notice = null;
  return refresh();
}

/**
 * Changes the table. If `change` returns a sentence, it took something away, and that is said.
 * @param {(document: any) => any} change
 * @param {{focus?: any, field?: string}} how
 */
export function edit(change, { focus = undefined, field = null } = {}) {
  if (catchUp() && !field) return refresh(); // the button that was tapped belongs to an older table
  const { table } = session;
  const document = structuredClone(table.document);
  const loss = change(document);
  const isChanged = JSON.stringify(document) !== JSON.stringify(table.document);
  if (isChanged) {
    if (!field || field !== typingIn) table.past.push(table.document);
    Object.assign(table, { document, future: [] });
    setNotice(typeof loss === "string" ? { lines: [loss], undo: undoEdit, fades: true } : null);
    typingIn = field;
  }
  const { at, spot, compare } = session.focus;
  session.focus = focus ?? (session.focus.draft && !field ? {} : { at, spot, compare });
  if (isChanged || table.draft) {
    table.draft = undefined;
    write();
  }
  return refresh();
}

export function leftField() {
  typingIn = null;
}

/** Changes what is kept beside the document, such as its name. */
export function label(changes) {
  catchUp();
  Object.assign(session.table, changes);
  write();
  return refresh();
}

function travel(from, to) {
  catchUp();
  const { table } = session;
  if (!table[from].length) return undefined;
  const turn = table.document.turns?.length;
  table[to].push(table.document);
  Object.assign(table, { document: table[from].pop(), draft: undefined });
  session.focus = {};
  setNotice(from === "past" && table.document.turns?.length < turn ? { lines: [say("undid-turn", { turn })], redo, fades: true } : null);
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  write();
  return refresh();
}

export const undo = () => (session.focus.draft || session.focus.editing ? look({}) : travel("past", "future"));
const undoEdit = () => travel("past", "future");
export const redo = () => travel("future", "past");

/** Shows a table. One that is `new` is stored only once it is edited, unless it came with content. */
export function open(table, { isNew = false, tab = "table" } = {}) {
  Object.assign(session, { table, focus: table.draft ?? {}, shown: null, tab, notice: null });
  if (isNew) write();
  history.replaceState({ id: table.id, kind: isGame(table.document) ? "game" : "board" }, "");
  return refresh();
}

/** Returns the table that this tab showed before a reload, or else the last one edited. */
export function lastTable() {
  const { id, kind } = history.state ?? {};
  const [latest] = tables();
  return tableOf(id) ?? (kind || !latest ? newTable(blank(kind ?? "board", latest?.document)) : latest);
}
