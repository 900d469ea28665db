// The Shelf tab: new tables, the tables that are kept, and this one as a file or a link.

import { action, button, card, hint, REMOVES, row, tool } from "./controls.js";
import { blank, hasEnded, isBlank, isGame, titleOf } from "./documents.js";
import { $, art, h } from "./dom.js";
import { worksOffline } from "./engine.js";
import { copyAsBoard, linkToTable, openFile, save, savePicture } from "./files.js";
import { photoButton } from "./photo-reading.js";
import { edit, job, label, open, session, tell } from "./session.js";
import { forget, isAllKept, isBarred, keep, newTable, tables } from "./shelf.js";
import { say, word, words } from "./words.js";

let link = null; // its `address`, and the `document` that it carries
let isOffline = false;
const deleted = new Map(); // by id. Each keeps its row, so that no other slides under the finger

const begin = (kind) => open(newTable(blank(kind, session.shown?.view.table ? session.table.document : {})));

/** An empty table can still become the other kind, with the same set-up. */
export function modes() {
  const { document } = session.table;
  const one = (kind, key) => {
    const isOn = isGame(document) === (kind === "game");
    const become = () => isOn || edit((document) => {
      const other = blank(kind, document);
      for (const key of Object.keys(document)) if (!["about", "note"].includes(key)) delete document[key];
      Object.assign(document, other);
    }, { focus: {} });
    return button(say(key), become, { id: `mode-${kind}`, "aria-pressed": isOn });
  };
  return isBlank(document) && !session.focus.draft && [one("board", "settle"), one("game", "keep")];
}

function remove(table) {
  forget(table.id);
  deleted.set(table.id, table);
  if (table.id === session.table.id) open(tables()[0] ?? newTable(blank("board", table.document)), { tab: "shelf" });
  else session.draw();
}

function restore(table) {
  deleted.delete(table.id);
  keep(table);
  open(table);
}

/** The shape of a table tells it from the others. */
function outline({ tiles = [], turns, start }) {
  const entries = turns ? [...(start?.tiles ?? [{ at: [0, 0] }]), ...turns] : tiles;
  const cells = entries.map(({ at }) => at).filter((at) => Array.isArray(at) && at.length === 2 && at.every(Number.isInteger));
  const [xs, ys] = [0, 1].map((axis) => (cells.length ? cells.map((at) => at[axis]) : [0]));
  const side = Math.max(4, ...[xs, ys].map((all) => Math.max(...all) - Math.min(...all) + 1));
  const [left, top] = [xs, ys].map((all) => (Math.min(...all) + Math.max(...all) + 1 - side) / 2);
  const path = cells.map(([x, y]) => `M${x} ${y}h.9v.9h-.9z`).join("");
  return art(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="${left} ${top} ${side} ${side}"><path d="${path}"/></svg>`, "outline");
}

function shelved(table) {
  const { document, changed, id } = table;
  const size = isGame(document) ? say("turns-count", { number: document.turns.length }) : say("tiles-count", { number: document.tiles?.length ?? 0 });
  const when = changed > 2 && new Date(changed).toLocaleString(words.lang, { dateStyle: "medium", timeStyle: "short" });
  const [isOpen, isGone] = [id === session.table.id, deleted.get(id) === table];
  const facts = [size, hasEnded(document) && say("ended"), ...(document.expansions ?? []).map(word)];
  const lines = [facts, [when, isOpen && say("open-now")]].map((line) => h("small", {}, line.filter(Boolean).join(" · ")));
  const text = [outline(document), h("span", {}, h("b", {}, titleOf(table)), isGone ? h("small", {}, say("removed-table")) : lines)];
  return h("div", { class: isGone ? "head shelved gone" : "head shelved", "data-key": id }, isGone
    ? [h("div", { class: "line" }, text), button(say("undo"), () => restore(table), { id: `restore-${id}` })]
    : [
      button(text, () => open(table), { class: "line", "aria-current": isOpen || null, "data-table": id }),
      tool("delete", "bin", () => remove(table), { id: `delete-${id}`, ...REMOVES }),
    ]);
}

function linkBox() {
  if (link?.document !== session.table.document) return null;
  const { address } = link;
  const copy = async () => {
    /** @type {HTMLInputElement} */ ($("#link-address")).select();
    // A page on a home network is not given the clipboard.
    const isCopied = await navigator.clipboard?.writeText(address).then(() => true, () => false);
    if (isCopied || document.execCommand("copy")) tell({ lines: [say("copied")], fades: true });
  };
  const isOnlyHere = /^(localhost|127\..*|\[::1\])$/.test(location.hostname);
  return h("div", { class: "link" },
    h("input", { id: "link-address", readonly: true, value: address, "aria-label": say("link-label") }),
    row(action("copy", copy, { class: "primary" }), navigator.share && action("share", () => navigator.share({ url: address }).catch(() => {}))),
    isOnlyHere && h("p", { class: "warning" }, say("link-local")));
}

function thisTable() {
  const { table } = session;
  const makeLink = () => job(async () => {
    link = { address: await linkToTable(), document: table.document };
  });
  const name = { type: "text", id: "table-name", class: "wide", maxlength: 80, value: table.name ?? "", placeholder: titleOf({ ...table, name: "" }) };
  return card(say("this-table"),
    h("input", { ...name, "aria-label": say("table-name"), oninput: ({ target }) => label({ name: target.value.trim() }) }),
    h("div", { class: "pairs" },
      action("link", makeLink),
      action("picture", savePicture),
      action("save", () => save("yaml")),
      action("save-json", () => save("json")),
      action("as-board", copyAsBoard, { disabled: !isGame(table.document) || !session.shown?.view.valid })),
    linkBox());
}

export function shelfTab() {
  const chosen = ({ target }) => {
    const [file] = target.files;
    if (file) openFile(file).then(() => (target.value = ""));
  };
  worksOffline().then((works) => {
    if (works === isOffline) return;
    isOffline = works;
    session.draw();
  });
  const there = tables();
  const gone = [...deleted.values()].filter(({ id }) => !there.some((table) => table.id === id));
  const kept = [...there, ...gone].sort((a, b) => b.changed - a.changed);
  return [
    h("div", { class: "pairs" },
      action("new-board", () => begin("board"), { id: "settle", class: "primary" }),
      action("new-game", () => begin("game"), { id: "keep", class: "primary" }),
      photoButton("new-from-photo"),
      action("open", () => $("#file").click())),
    h("input", { type: "file", id: "file", hidden: true, onchange: chosen }),
    thisTable(),
    kept.length > 0 && card(say("tables"), kept.map(shelved)),
    hint(say(isBarred() || !isAllKept() ? "no-storage" : "kept")),
    isOffline && h("p", { class: "hint", id: "offline" }, say("works-offline")),
  ];
}
