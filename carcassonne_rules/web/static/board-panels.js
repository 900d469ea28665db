// Settling a dispute: the edits of a board, and the controls for its tiles.

import { action, button, face, hint, namedTool, numberField, pictureButton, REMOVES, row, select, setting } from "./controls.js";
import { figureOn, gameFrom, kindOf, lay, leaveFairy, lift, sameCell, takeOff } from "./documents.js";
import { art, h } from "./dom.js";
import { answer, closer, faults, reasons, warnings } from "./findings.js";
import { edit, look, open, session } from "./session.js";
import { newTable } from "./shelf.js";
import { called, say, word } from "./words.js";

let way = [1, 0]; // in which the tiles are being entered

/** Lays a tile, and moves on to the next cell in the same direction. */
export function layOnBoard(at, offer) {
  const { tiles } = session.table.document;
  const isTaken = (cell) => tiles.some((tile) => sameCell(tile.at, cell));
  const moved = tiles.at(-1)?.at.map((value, axis) => at[axis] - value);
  if (!moved) way = [1, 0];
  else if (moved[1] === 0 && Math.abs(moved[0]) === 1) way = moved;
  else if (moved[0] === 0 && Math.abs(moved[1]) === 1 && isTaken([at[0], at[1] - 2 * moved[1]])) way = moved;
  else way = [isTaken([at[0] + 1, at[1]]) ? -1 : 1, 0];
  const next = at.map((value, axis) => value + way[axis]);
  const staysHere = isTaken(at) || isTaken(next) || session.focus.every || session.table.document.scanned;
  edit((board) => lay(board, at, offer) && say("removed-figures"), { focus: { at: staysHere ? at : next } });
}

const takenOff = (figure) => say("removed-figure", { player: called(figure.player), figure: word(kindOf(figure)) });

export function moveFigure({ from, figure }, at, spot) {
  edit((board) => {
    const entry = figureOn(board, from, figure);
    if (!entry) return;
    leaveFairy(board, entry);
    delete Object.assign(entry, { at, [figure.kind]: spot }).stands;
  }, { focus: { at, spot } });
}

/** A tap puts a figure on the part, in place of one that is there. On that one, it takes it off. */
export function figures(at, { puts = [], standing = [], spot }) {
  const here = standing.filter((figure) => figure.here);
  const isSame = (a, b) => a.player === b.player && a.kind === b.kind;
  const isRival = (a, b) => a.kind === b.kind || [a, b].every(({ kind }) => session.shown.view.figures.includes(kind));
  const put = (figure) => edit((board) => {
    board.figures ??= [];
    const same = here.find((other) => isSame(other, figure));
    const rival = same ?? here.find((other) => isRival(other, figure));
    const gone = rival && figureOn(board, at, rival);
    if (gone) takeOff(board, gone);
    if (!same) board.figures.push({ player: figure.player, [figure.kind]: figure.spot, at });
    return gone && takenOff(gone);
  }, { focus: { at, spot } });
  const one = (figure) => {
    const on = here.find((other) => isSame(other, figure));
    const key = `${figure.player} ${figure.kind}`;
    return pictureButton((on ?? figure).label, art(figure.svg), () => put(figure), { "aria-pressed": Boolean(on), "data-key": key, "data-put": key });
  };
  const misplaced = here.filter((figure) => !puts.some((other) => isSame(other, figure)));
  const movable = here.find((figure) => !figure.corners);
  const mover = movable && namedTool("move", "move", "move", () => look({ at, spot, moving: { from: at, figure: movable } }));
  const fetch = (figure) =>
    button([art(figure.svg), say("move-here-short")], () => moveFigure({ from: at, figure }, at, spot), { class: "with-icon", "data-fetch": figure.player });
  return h("div", { class: "figures" }, [...puts, ...misplaced].map(one), mover, standing.filter((figure) => !figure.here && figure.fits && !figure.corners).map(fetch));
}

export function parts(at, { parts, spot: chosen }) {
  const one = ({ spot, label, svg }) =>
    pictureButton(label, face(svg), () => look({ at, spot, turn: session.focus.turn }), { "aria-pressed": spot === chosen, "data-key": spot, "data-part": spot });
  return h("div", { class: "parts", role: "group", "aria-label": say("parts") }, parts.map(one));
}

/** A garden changes nothing else about a tile, so its twin takes its place as it lies. */
export function gardenSwitch({ garden }, entryIn) {
  const swap = () => edit((document) => {
    const entry = entryIn(document);
    if (entry) entry.tile = garden.tile;
  });
  return garden && action("garden", swap, { "aria-pressed": garden.on });
}

function cornerChoice(at, figure) {
  const set = (corner) => edit((board) => {
    const entry = figureOn(board, at, figure);
    if (entry) entry[figure.kind] = corner;
  });
  const choices = figure.corners.map(({ spot, label }) => [spot, label]);
  return choices.length > 1 && select(choices, figure.spot, set, { id: "corner", "aria-label": word(figure.kind) });
}

function extras(at, panel) {
  const board = session.table.document;
  const { dragon, fairy, floors } = panel.extras ?? {};
  const barn = panel.standing?.find((figure) => figure.corners);
  const toggle = (key, value, isOn) =>
    action(key, () => edit((board) => {
      if (!isOn) board[key] = value;
      else delete board[key];
      return isOn && say("removed-piece", { piece: word(key) });
    }), { "aria-pressed": isOn });
  const setFloors = (number) => edit((board) => {
    const others = (board.towers ?? []).filter((tower) => !sameCell(tower.at, at));
    board.towers = number ? [...others, { at, floors: number }] : others;
  }, { field: "floors" });
  return row(
    gardenSwitch(panel, ({ tiles }) => tiles.find((tile) => sameCell(tile.at, at))),
    dragon && toggle("dragon", at, sameCell(board.dragon, at)),
    fairy && toggle("fairy", fairy, sameCell(board.fairy?.at, at)),
    barn && [cornerChoice(at, barn), toggle("new-barn", barn.player, board["new-barn"] === barn.player)],
    floors && setting(say("floors"), numberField("floors", board.towers?.find((tower) => sameCell(tower.at, at))?.floors ?? 0, setFloors)),
  );
}

export const removeTile = (at, focus = {}) => edit((board) => say(lift(board, at) ? "removed-tile-and" : "removed-tile"), { focus });

export function boardTile() {
  const { view: { panel, valid }, focus: { at } } = session.shown;
  return [
    panel.answer ? answer(panel.answer) : valid ? h("div", { class: "head" }, h("p", { class: "verdict title" }, panel.name), closer()) : faults(),
    figures(at, panel),
    h("div", { class: "head" }, parts(at, panel),
      namedTool("change", "swap", "change-short", () => look({ at, change: true })),
      namedTool("remove", "bin", "remove-short", () => removeTile(at), REMOVES)),
    extras(at, panel),
    panel.answer && reasons(panel.answer),
  ];
}

export function boardIdle() {
  const { view, focus } = session.shown;
  const board = session.table.document;
  if (focus.whoNext) {
    const one = ({ name, label, icon }) =>
      button([art(icon), label], () => open(newTable(gameFrom(board, name)), { isNew: true }), { class: "with-icon", "data-next": name });
    return [h("div", { class: "head" }, h("p", { class: "verdict" }, say("who-next")), closer()), row(view.players.map(one))];
  }
  const apart = () => {
    const at = [Math.max(...board.tiles.map(({ at }) => at[0])) + 4, Math.min(...board.tiles.map(({ at }) => at[1]))];
    edit((board) => {
      board.partial = true;
    }, { focus: { at } });
  };
  return [
    view.verdict && h("p", { class: "verdict" }, view.verdict),
    hint(say("hint-board")),
    row(action("second-place", apart), view.valid && !view.gardens.length && action("from-board", () => look({ whoNext: true }))),
    warnings(),
  ];
}
