// Settle: the edits of a board, and the controls for its tiles.

import { say } from "./api.js";
import { button, h, numberInput, ornament, pictureButton, setting } from "./dom.js";
import { edit, look, sameCell } from "./session.js";
import { sheet } from "./store.js";

function clearCell(board, at) {
  for (const key of ["tiles", "figures", "towers"]) {
    if (board[key]) board[key] = board[key].filter((entry) => !sameCell(entry.at, at));
  }
  if (sameCell(board.dragon, at)) delete board.dragon;
  if (sameCell(board.fairy?.at, at)) delete board.fairy;
}

export function layTile(at, { tile, rotation }) {
  edit((board) => {
    clearCell(board, at);
    board.tiles.push({ tile, at, rotation });
  }, { at });
}

function putFigure(at, { player, kind, spot }) {
  edit((board) => (board.figures ??= []).push({ player, [kind]: spot, at }));
}

function takeFigure(at, { player, kind, spot, fairy }) {
  edit((board) => {
    const same = (figure) => figure.player === player && figure[kind] === spot && sameCell(figure.at, at);
    const index = board.figures.findIndex(same);
    if (index >= 0) board.figures.splice(index, 1);
    if (fairy) delete board.fairy.beside;
  });
}

export function figureButtons(at, { offers = [], standing = [] }) {
  const one = (figure, act, more) => pictureButton(figure.label, ornament(figure.svg), () => act(at, figure), more);
  return [
    standing.map((figure) => one(figure, takeFigure, { class: "picture take" })),
    offers.map((figure) => one(figure, putFigure, { "data-put": `${figure.player} ${figure.kind}` })),
  ];
}

function toggle(key, value, on) {
  const change = (board) => (on ? delete board[key] : (board[key] = value));
  return button(say(key), () => edit(change), { "aria-pressed": String(on) });
}

function floorsInput(at, board) {
  const others = (board.towers ?? []).filter((tower) => !sameCell(tower.at, at));
  const floors = board.towers?.find((tower) => sameCell(tower.at, at))?.floors ?? 0;
  const set = (floors) => edit((board) => (board.towers = floors ? [...others, { at, floors }] : others));
  return setting(say("floors"), numberInput(floors, set, { id: "floors" }));
}

export function boardTileControls(at, { extras = {} }) {
  const board = sheet().document;
  return h(
    "div",
    { class: "row" },
    extras.dragon && toggle("dragon", at, sameCell(board.dragon, at)),
    extras.fairy && toggle("fairy", extras.fairy, sameCell(board.fairy?.at, at)),
    extras.floors && floorsInput(at, board),
    button(say("change"), () => look({ at, change: true })),
    button(say("remove"), () => edit((board) => clearCell(board, at), {})),
  );
}
