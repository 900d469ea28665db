// The Shelf tab: new tables, the tables that are kept, and this one as a file or a link.

import { action, button, card, hint, row, tool } from "./controls.js";
import { blank, isBlank, isGame, titleOf } from "./documents.js";
import { $, h } from "./dom.js";
import { worksOffline } from "./engine.js";
import { copyAsBoard, linkToTable, openFile, save, savePicture } from "./files.js";
import { edit, job, label, open, session, tell } from "./session.js";
import { forget, isAllKept, isBarred, keep, newTable, tables } from "./shelf.js";
import { say, words } from "./words.js";

let link = null; // its `address`, and the `document` that it carries
let isOffline = false;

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
  const wasShown = table.id === session.table.id;
  forget(table.id);
  if (wasShown) open(tables()[0] ?? newTable(blank("board", table.document)));
  session.tab = "shelf";
  const undo = () => {
    keep(table);
    if (wasShown) open(table);
    else tell(null);
  };
  tell({ lines: [say("removed-table", { name: titleOf(table) })], undo });
}

function shelved(table) {
  const { document, changed, id } = table;
  const size = isGame(document) ? say("turns-count", { number: document.turns.length }) : say("tiles-count", { number: document.tiles?.length ?? 0 });
  const when = changed > 2 && new Date(changed).toLocaleString(words.lang, { dateStyle: "medium", timeStyle: "short" });
  const text = h("span", {}, h("b", {}, titleOf(table)), h("br"), h("small", {}, [size, when].filter(Boolean).join(" · ")));
  return h("div", { class: "head shelved", "data-key": id },
    button(text, () => open(table), { class: "line", "aria-current": id === session.table.id || null, "data-table": id }),
    tool("delete", "bin", () => remove(table), { id: `delete-${id}` }));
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
      isGame(table.document) && session.shown?.view.valid && action("as-board", copyAsBoard)),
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
  const kept = tables();
  return [
    h("div", { class: "pairs" },
      action("settle", () => begin("board"), { class: "primary" }),
      action("keep", () => begin("game"), { class: "primary" }),
      action("open", () => $("#file").click())),
    h("input", { type: "file", id: "file", hidden: true, onchange: chosen }),
    thisTable(),
    kept.length > 0 && card(say("tables"), kept.map(shelved)),
    hint(say(isBarred() || !isAllKept() ? "no-storage" : "kept")),
    isOffline && h("p", { class: "hint", id: "offline" }, say("works-offline")),
  ];
}
