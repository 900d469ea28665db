// The tables that this browser keeps. Each has a key of its own, so an edit can touch no other.

import { setEnded } from "./documents.js";

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {any} document A game or a board, as a file has it.
 * @property {any[]} past
 * @property {any[]} future
 * @property {number} changed When it was last edited; 0 if it never was.
 * @property {string} [name]
 * @property {any} [draft] The focus of a turn in the making.
 */

const PREFIX = "carcassonne-table/1/";
const SETTINGS = "carcassonne-settings/1";
const FIRST_FORMAT = "carcassonne-rules/1"; // one board and one game. It is read, and never written
const STEPS = 40; // of undo that outlast a reload

/** @type {Map<string, Table | null>} What storage would not take lasts as long as the page. */
const unsaved = new Map();

function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

function storedIds() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

function store(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @returns {Table | null} */
function fromFirstFormat(id) {
  const all = stored(FIRST_FORMAT);
  const sheet = ["board", "game"].includes(id) && all?.[id];
  if (!sheet?.document) return null;
  const isShown = all.mode === id;
  const { tiles = [], turns = [], start } = sheet.document;
  const isUsed = tiles.length || turns.length || start || sheet.past?.length || sheet.future?.length || (isShown && all.draft);
  if (!isUsed) return null;
  const { replacing, ...focus } = (isShown && all.draft) || {};
  const draft = focus.draft && { ...focus, ...(replacing && { editing: { index: focus.turn } }) };
  return { id, past: [], future: [], ...sheet, changed: isShown ? 2 : 1, draft };
}

/** @returns {Table | null} */
export function tableOf(id) {
  if (unsaved.has(id)) return unsaved.get(id);
  const { ended, ...kept } = stored(PREFIX + id) ?? fromFirstFormat(id) ?? {};
  if (!kept.document) return null;
  const table = { past: [], future: [], ...kept, id };
  if (ended) { // as it was first kept, beside the document
    table.past.push(structuredClone(table.document));
    setEnded(table.document, true);
  }
  return table;
}

/** Returns every table, the last to be edited first. */
export function tables() {
  const ids = new Set([...storedIds(), ...unsaved.keys(), "board", "game"]);
  return [...ids].map(tableOf).filter(Boolean).sort((a, b) => b.changed - a.changed);
}

/** @returns {Table} */
export function newTable(document) {
  const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
  return { id, document, past: [], future: [], changed: 0 };
}

const withSteps = (table, steps) => ({ ...table, past: steps ? table.past.slice(-steps) : [], future: steps ? table.future.slice(-steps) : [] });

/** Returns whether the table is safe. Where space is short, steps of undo give way to it. */
export function keep(table) {
  table.changed = Math.max(Date.now(), table.changed + 1);
  const write = (steps) => store(PREFIX + table.id, withSteps(table, steps));
  const makeRoom = () => {
    for (const other of storedIds().map(tableOf)) if (other?.past.length) store(PREFIX + other.id, withSteps(other, 0));
    return write(0);
  };
  const isSafe = write(STEPS) || write(1) || makeRoom();
  if (isSafe) unsaved.delete(table.id);
  else unsaved.set(table.id, table);
  return isSafe;
}

export function forget(id) {
  unsaved.delete(id);
  store(PREFIX + id, fromFirstFormat(id) ? { deleted: true } : null);
}

export const isAllKept = () => unsaved.size === 0;

export function isBarred() {
  try {
    return !localStorage;
  } catch {
    return true;
  }
}

const { lang = "", turn = 0 } = stored(SETTINGS) ?? stored(FIRST_FORMAT) ?? {};
export const settings = { lang, turn };

export function changeSettings(changes) {
  store(SETTINGS, Object.assign(settings, changes));
}

/** Calls back with the id of each table that another tab writes. */
export function onOtherTab(listener) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && listener(key.slice(PREFIX.length)));
}
