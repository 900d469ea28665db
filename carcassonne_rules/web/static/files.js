// Files and links. Whatever comes in opens beside the other tables, and never over one.

import { gameFrom, isGame, setEnded } from "./documents.js";
import { h } from "./dom.js";
import { ask, Refused } from "./engine.js";
import { job, open, request, session, tell } from "./session.js";
import { newTable, tables } from "./shelf.js";
import { withDraft } from "./turn-panels.js";
import { say } from "./words.js";

const LARGEST = 5_000_000; // bytes, as the referee has it

async function opened(content, query = {}) {
  const { document, findings } = await ask("open", content, { page: "1", ...query });
  if (query.as) setEnded(document, false);
  const table = newTable(document);
  const { next, ...begun } = document.unfinished ?? {};
  if (begun.at) {
    table.draft = { at: begun.at, draft: { ...begun, chosen: next !== "action" } };
    delete document.unfinished;
  }
  const isSame = (other) => JSON.stringify([other.document, other.draft]) === JSON.stringify([document, table.draft]);
  const [known, others] = [tables().find(isSame), tables().length];
  const shown = open(known ?? table, { isNew: !known });
  const lines = [others > 0 && !known && say("opened"), ...findings.map((finding) => finding.message)].filter(Boolean);
  if (lines.length) tell({ lines, fades: !findings.length });
  await shown;
}

export const openFile = (file) => job(() => opened(file.slice(0, LARGEST + 1)), "cannot-open");
export const copyAsBoard = () => job(() => opened(JSON.stringify(session.table.document), { as: "board" }), "cannot-open");

/** Turns name their players, so other players need a game that starts from this one's table. */
export const goOn = (player) => job(async () => {
  const { document } = await ask("open", JSON.stringify(session.table.document), { page: "1", as: "board" });
  await open(newTable(gameFrom(document, player)), { isNew: true, tab: "setup" });
  tell({ lines: [say("went-on")], fades: true });
}, "cannot-open");

/** The table rides after the #, which a browser never sends. It stays there until it is kept. */
export function openLink() {
  if (!location.hash.startsWith("#t=")) return;
  const code = location.hash.slice(3);
  job(async () => {
    await opened(code, { link: "1" });
    history.replaceState(history.state, "", location.pathname + location.search);
  }, "cannot-open");
}

export async function linkToTable() {
  const { code } = await ask("link", JSON.stringify(withDraft()));
  return `${location.origin}${location.pathname}#t=${code}`;
}

function download(ending, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: `carcassonne-${isGame(session.table.document) ? "game" : "board"}.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** What the referee cannot write, or is not there to, is saved as it is kept. */
export function save(format) {
  const kept = JSON.stringify(withDraft(), null, 1);
  if (session.silent) return download("json", "application/json", kept);
  return job(async () => {
    try {
      download(format, `application/${format}`, (await ask("save", kept, { format, page: "1" })).text);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      download("json", "application/json", kept);
    }
  });
}

export const savePicture = () => job(async () => download("svg", "image/svg+xml", (await ask("picture", request())).svg));
