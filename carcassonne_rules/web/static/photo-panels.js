// Checking a table that was read from a photograph: each doubtful tile, the track, and then a yes.

import { figures, parts, removeTile } from "./board-panels.js";
import { action, button, face, hint, namedTool, pictureButton, REMOVES, row } from "./controls.js";
import { isGame, lay, sameCell } from "./documents.js";
import { art, h } from "./dom.js";
import { closer, faults, warnings } from "./findings.js";
import { cropOf, photoOf, readAt } from "./photograph.js";
import { trackFields } from "./scores-tab.js";
import { edit, look, session } from "./session.js";
import { partialSetting } from "./setup-tab.js";
import { say } from "./words.js";

let showsPhoto = true;

export const isUnconfirmed = () => Boolean(session.table.document.scanned) && !isGame(session.table.document);
export const shownPhoto = () => (showsPhoto ? photoOf(session.table) : undefined);

/** A tile is in doubt while it has the note that the reading gave it. */
export const doubtful = () => (isUnconfirmed() ? session.table.document.tiles.filter(({ note }) => note).map(({ at }) => at) : []);

export function photoSwitch() {
  const one = (key, isPhoto) => button(say(key), () => {
    showsPhoto = isPhoto;
    session.draw();
  }, { id: key, "aria-pressed": showsPhoto === isPhoto, "data-repeats": true });
  return photoOf(session.table) && [one("show-photo", true), one("show-drawing", false)];
}

export function crop(at) {
  const photo = photoOf(session.table);
  return photo && h("span", { class: "crop", role: "img", "aria-label": say("crop") }, art(cropOf(photo, at), "face"));
}

function nextAfter(at) {
  const others = doubtful().filter((other) => !sameCell(other, at));
  const next = others.find(([x, y]) => y > at[1] || (y === at[1] && x > at[0])) ?? others[0];
  return next ? { at: next } : {};
}

export function checkTile() {
  const { view: { panel }, focus: { at } } = session.shown;
  const entry = session.table.document.tiles.find((tile) => sameCell(tile.at, at));
  if (!entry) return null;
  const doubts = entry.note ? readAt(session.table, at)?.doubts ?? ["tile"] : [];
  const accept = () => edit(({ tiles }) => delete tiles.find((tile) => sameCell(tile.at, at)).note, { focus: entry.note ? nextAfter(at) : {} });
  const offer = (tile) => {
    const key = `${tile.tile}/${tile.rotation}`;
    const take = () => edit((board) => lay(board, at, tile) && say("removed-figures"), { focus: { at } });
    return pictureButton(tile.label, face(tile.svg), take, { "aria-pressed": key === `${entry.tile}/${entry.rotation ?? 0}`, "data-key": key, "data-likely": key });
  };
  const standing = (panel.standing ?? []).map(({ svg, says }) => h("span", { class: "standing" }, art(svg), says));
  const tiles = h("div", { class: "head", "data-key": "tiles" },
    h("div", { class: "parts likely", role: "group", "aria-label": say("likely") }, panel.likely.map(offer)),
    namedTool("change", "swap", "other-tile", () => look({ at, change: true })),
    namedTool("remove", "bin", "no-tile", () => removeTile(at, entry.note ? nextAfter(at) : {}), REMOVES));
  const meeples = panel.parts.length > 0 && h("div", { "data-key": "meeples" }, h("div", { class: "head" }, parts(at, panel)), figures(at, panel));
  const left = doubtful().length;
  return [
    h("div", { class: "check", "data-key": "check" }, crop(at),
      h("div", {},
        h("div", { class: "head" }, h("p", { class: "verdict" }, say(`doubt-${doubts[0] ?? "none"}`)), closer()),
        h("p", {}, standing.length ? standing : say("no-meeple-here")),
        entry.tile === "?" ? button(say("leave-unknown"), accept, { id: "accept" })
          : button(entry.note && left > 1 ? say("right-next", { number: left - 1 }) : say("right"), accept, { id: "accept", class: "primary" }))),
    doubts[0] === "meeple" ? [meeples, tiles] : [tiles, meeples],
    faults(),
  ];
}

export function checkTable() {
  const { document } = session.table;
  const [first, ...others] = doubtful();
  const found = say("photo-found", { tiles: document.tiles.length, figures: document.figures?.length ?? 0 });
  const confirm = () => {
    session.tab = "scores";
    edit((board) => {
      delete board.scanned;
    }, { focus: {} });
  };
  const gone = !photoOf(session.table) && hint(say("photo-gone"));
  if (first) {
    return [h("p", { class: "verdict" }, found),
      row(button(say("check-doubts", { number: others.length + 1 }), () => look({ at: first }), { id: "check-doubts", class: "primary" })),
      hint(say("photo-hint")), gone, faults()];
  }
  return [
    faults(),
    h("p", { class: "verdict" }, say("photo-track")),
    h("div", { class: "tracks" }, trackFields(document)),
    row(action("photo-confirm", confirm, { class: "primary" })),
    hint(`${found} ${say("photo-hint")}`), gone, partialSetting(), warnings(),
  ];
}
