// Edits of a game's or a board's keys. Whether the result is legal is for the referee to say.

import { called, own, say, words } from "./words.js";

const SETUP = ["players", "colours", "expansions", "without", "tiles-only", "rules", "boxes"];
const BY_PLAYER = ["scores", "goods", "floors-built", "colours"];
export const COLOURS = ["red", "blue", "yellow", "green", "black", "grey", "pink", "purple", "orange", "white", "brown"];

export const isGame = (document) => "turns" in document;
export const isBlank = (document) => (isGame(document) ? !document.turns.length && !document.start : !document.tiles?.length);
export const plays = (document, expansion, part) => Boolean(document.expansions?.includes(expansion)) && !document.without?.includes(part);
export const sameCell = (a, b) => Boolean(a && b) && a[0] === b[0] && a[1] === b[1];
const NAME_LISTS = ["players", "conceded", "abbeys-used"];
const ofOnePlayer = () => [...Object.values(words.titles).flat(), "new-barn"];
const pick = (document, keys) => Object.fromEntries(keys.filter((key) => document[key]).map((key) => [key, structuredClone(document[key])]));

/** Returns an empty game or board with another's set-up. */
export function blank(kind, like = {}) {
  const setup = { format: `carcassonne-${kind}/1`, players: ["red", "blue"], ...pick(like, SETUP) };
  return kind === "game" ? { ...setup, turns: [] } : { ...setup, partial: true, tiles: [], figures: [] };
}

// A file has no key for the end of a game, so it goes among the writer's own.
const ENDED = "game-ended";
export const hasEnded = (document) => isGame(document) && String(document.about?.[ENDED]) === "true";

export function setEnded(document, isEnded) {
  const { about } = document;
  const hasKeys = typeof about === "object" && about !== null && !Array.isArray(about);
  if (isEnded) document.about = { ...(hasKeys ? about : about !== undefined && { text: about }), [ENDED]: true };
  else if (hasKeys && ENDED in about) {
    delete about[ENDED];
    if (!Object.keys(about).length) delete document.about;
    else if (Object.keys(about).join() === "text") document.about = about.text;
  }
}

export const isSameSetup = (a, b) => SETUP.every((key) => JSON.stringify(a[key]) === JSON.stringify(b[key]));

export function gameFrom(board, player) {
  const both = ["format", "about", "note", "conceded", "scanned", "tilesets", ...SETUP];
  const start = pick(board, Object.keys(board).filter((key) => !both.includes(key)));
  const game = { ...pick(board, both), ...blank("game", board), start: { ...start, player } };
  setEnded(game, false);
  return game;
}

export function titleOf({ name, document }) {
  return name || `${say(isGame(document) ? "kind-game" : "kind-board")}: ${(document.players ?? []).map(called).join(", ")}`;
}

export function rename(document, from, to) {
  const swap = (name) => (name === from ? to : name);
  const rekey = (holder, key) => {
    if (holder[key]) holder[key] = Object.fromEntries(Object.entries(holder[key]).map(([name, value]) => [swap(name), value]));
  };
  for (const key of NAME_LISTS) if (document[key]) document[key] = document[key].map(swap);
  if (document.start) rename(document.start, from, to);
  for (const key of BY_PLAYER) rekey(document, key);
  for (const key of ["player", ...ofOnePlayer()]) if (key in document) document[key] = swap(document[key]);
  for (const entry of ["figures", "prisoners", "turns", "unfinished"].flatMap((key) => document[key] ?? [])) {
    for (const key of ["player", "held-by"]) if (key in entry) entry[key] = swap(entry[key]);
    if (entry.ransom) entry.ransom.from = swap(entry.ransom.from);
    for (const move of entry.wagons ?? []) move.player = swap(move.player);
    rekey(entry, "track");
  }
}

export function dismiss(document, name) {
  const seat = document.players?.indexOf(name);
  for (const key of NAME_LISTS) if (document[key]) document[key] = document[key].filter((player) => player !== name);
  for (const key of BY_PLAYER) if (own(document[key], name) !== undefined) delete document[key][name];
  for (const key of ofOnePlayer()) if (document[key] === name) delete document[key];
  for (const figure of document.figures?.filter(({ player }) => player === name) ?? []) takeOff(document, figure);
  if (document.prisoners) document.prisoners = document.prisoners.filter((held) => held.player !== name && held["held-by"] !== name);
  for (const turn of document.turns ?? []) delete turn.track?.[name];
  if (document.start) dismiss(document.start, name);
  if (document.start?.player === name) document.start.player = document.players[seat % document.players.length];
}

/** Returns the key under which a figure's entry has its spot. */
export const kindOf = (figure) => Object.keys(figure).find((key) => !["player", "at", "stands", "note"].includes(key));

export function figureOn(board, at, { player, kind, spot }) {
  return board.figures.find((figure) => figure.player === player && figure[kind] === spot && sameCell(figure.at, at));
}

/** The fairy stays on the tile when the figure beside her leaves its spot. */
export function leaveFairy(board, figure) {
  if (sameCell(board.fairy?.at, figure.at) && board.fairy.beside?.split(" ")[0] === figure[kindOf(figure)].split(" ")[0]) delete board.fairy.beside;
}

export function takeOff(board, figure) {
  leaveFairy(board, figure);
  if (figure.barn && board["new-barn"] === figure.player) delete board["new-barn"];
  board.figures = board.figures.filter((other) => other !== figure);
}

/** Either tile of a mismatch may bear the mark, and it must not excuse whatever comes next. */
function reopenSlips(board, [x, y]) {
  for (const tile of board.tiles) if (Math.abs(tile.at[0] - x) + Math.abs(tile.at[1] - y) <= 1) delete tile.stands;
}

/** Takes a tile away. Returns whether anything went with it. */
export function lift(board, at) {
  const before = JSON.stringify({ ...board, tiles: null });
  for (const figure of board.figures?.filter((entry) => sameCell(entry.at, at)) ?? []) takeOff(board, figure);
  for (const key of ["tiles", "towers"]) {
    if (board[key]) board[key] = board[key].filter((entry) => !sameCell(entry.at, at));
  }
  const hasLost = before !== JSON.stringify({ ...board, tiles: null });
  reopenSlips(board, at);
  const holds = { dragon: board.dragon, fairy: board.fairy?.at };
  const gone = Object.keys(holds).filter((key) => sameCell(holds[key], at));
  for (const key of gone) delete board[key];
  return hasLost || gone.length > 0;
}

/** Lays a tile, or puts it in place of another. Returns whether anything had no place on it. */
export function lay(board, at, { tile, rotation, keeps = {}, shows = [] }) {
  const old = board.tiles.find((entry) => sameCell(entry.at, at));
  if (old?.tile === tile && (old.rotation ?? 0) === rotation) return false;
  if (old) Object.assign(old, { tile, rotation });
  else board.tiles.push({ tile, at, rotation });
  if (old) reopenSlips(board, at);
  const count = () => (board.figures?.length ?? 0) + (board.towers?.length ?? 0);
  const before = count();
  for (const figure of board.figures?.filter((entry) => sameCell(entry.at, at)) ?? []) {
    const [kind, fairy] = [kindOf(figure), board.fairy];
    const spot = keeps[figure[kind]];
    if (spot && sameCell(fairy?.at, at) && fairy.beside?.split(" ")[0] === spot.split(" ")[0]) fairy.beside = spot;
    if (spot) figure[kind] = spot;
    else takeOff(board, figure);
  }
  if (board.towers && !shows.includes("tower")) board.towers = board.towers.filter((tower) => !sameCell(tower.at, at));
  return count() < before;
}

/** Marks the turn, tile or figure at the end of a way; with no way, the whole document. */
export function letStand(document, entry) {
  entry.reduce((holder, step) => holder[step], document).stands = true;
}
