// Keeping score: whose turn it is, the way back through the turns, and a tile that has been laid.

import { gardenSwitch, parts } from "./board-panels.js";
import { action, button, face, hint, namedTool, pictureButton, REMOVES, row, select, setting, tool } from "./controls.js";
import { hasEnded, isBlank, setEnded } from "./documents.js";
import { art, h } from "./dom.js";
import { answer, closer, faults, reasons, warnings } from "./findings.js";
import { edit, look, session } from "./session.js";
import { banner, changeTurn, removeTurn } from "./turn-panels.js";
import { called, say, word } from "./words.js";

/** It comes first in the panel, whatever follows, so that it stays under the finger. */
export function slider() {
  const { turns, valid, findings } = session.shown.view;
  const last = Math.min(turns, (!valid && findings[0]?.turn) || turns); // the table stops at a fault
  const turn = Math.min(session.focus.turn ?? turns, last);
  const go = (number) => look(number < turns ? { turn: number } : {});
  const range = { type: "range", id: "slider", min: 0, max: turns, value: turn, "aria-label": say("slider") };
  return turns > 0 && h("div", { class: "slider", "data-key": "slider" },
    tool("earlier", "earlier", () => go(turn - 1), { disabled: turn === 0, "data-repeats": true }),
    h("input", { ...range, oninput: ({ target }) => go(Number(target.value)) }),
    tool("later", "later", () => go(turn + 1), { disabled: turn === last, "data-repeats": true }),
    h("span", { class: "count" }, `${turn} / ${turns}`));
}

function turnControls(turn) {
  const insert = () => look({ turn, change: true, editing: { index: turn, inserts: true } });
  const isLaid = turn > 0 && !session.table.document.turns[turn - 1]?.discard;
  return [
    isLaid && action("change-turn", () => changeTurn(turn - 1)),
    turn < session.shown.view.turns && action("insert-turn", insert),
    turn > 0 && action("remove-turn", () => removeTurn(turn - 1), REMOVES),
  ];
}

function playedBy(turn) {
  const { panel, players } = session.shown.view;
  const give = (player) => edit((game) => {
    delete Object.assign(game.turns[turn - 1], { player }).stands;
    return say("changed-turn", { turn });
  }, { focus: {} });
  return turn > 0 && setting(say("played-by"), select(players.map(({ name, label }) => [name, label]), panel.by, give, { id: "given-to" }));
}

export function belongings() {
  const one = ({ label, icon, hand, holds }) =>
    h("li", {}, art(icon), h("b", {}, label), h("span", {}, [say("in-hand", { number: hand.meeple }), ...holds].join(" · ")));
  return h("ul", { class: "belongings", "aria-label": say("belongings") }, session.shown.view.players.map(one));
}

function discards(player) {
  const { view, focus } = session.shown;
  const discard = (tile) => edit((game) => {
    game.turns.splice(focus.editing?.index ?? game.turns.length, 0, { player: player.name, tile, discard: true });
    delete game.unfinished;
  }, { focus: {} });
  const one = ({ tile, label, svg }) => pictureButton(label, face(svg), () => discard(tile), { "data-discard": tile });
  return view.panel.discards.length > 0 && [hint(say("discard")), row(view.panel.discards.map(one))];
}

export function gameIdle() {
  const { view, focus } = session.shown;
  const { panel, turns, valid } = view;
  const player = view.players.find(({ to_play }) => to_play);
  if (focus.editing) {
    const { index, inserts } = focus.editing;
    return [banner(), hint(say(inserts ? "hint-insert" : "hint-change", { turn: index + 1 })), inserts && player && discards(player)];
  }
  if (!valid) return null;
  if (focus.turn < turns) {
    return [h("p", { class: "verdict" }, panel.last ?? say("hint-start")), playedBy(focus.turn), row(turnControls(focus.turn), action("latest", () => look({}))), belongings()];
  }
  const { document } = session.table;
  const ended = hasEnded(document);
  const end = () => edit((game) => setEnded(game, !ended), { focus: {} });
  const headline = player ? say(panel.closing ? "last-abbey" : "hint-game", { player: player.label }) : view.verdict;
  const pass = () => edit((game) => {
    if (panel.closing.unfinished) game.unfinished = panel.closing.unfinished;
    else setEnded(game, true);
  }, { focus: {} });
  return [
    h("p", { class: "verdict", id: "headline" }, player && art(player.icon), headline),
    player && panel.again && h("p", { class: "warning" }, say("hint-again", { player: player.label })),
    hint(ended ? say("game-ended") : panel.last),
    !turns && !document.start && hint(say("hint-view")),
    row(
      player && panel.closing && action("pass-abbey", pass, { class: "primary" }),
      turnControls(turns),
      ended && action("play-on", end),
      player && !isBlank(document) && action("end-game", end),
    ),
    player && discards(player),
    belongings(),
    warnings(),
  ];
}

/** Puts the turn's figure on this part: it was forgotten, or entered on another. */
function figures(index, { puts = [] }) {
  const put = ({ player, kind, spot, on }) => edit((game) => {
    if (on) delete game.turns[index][kind];
    else game.turns[index][kind] = spot;
    return on && say("removed-figure", { player: called(player), figure: word(kind) });
  }, { focus: session.focus });
  const one = (figure) => button([art(figure.svg), figure.label], () => put(figure), { class: "with-icon", "data-put": `${figure.player} ${figure.kind}` });
  return h("div", { class: "figures" }, puts.map(one));
}

export function gameTile() {
  const { view: { panel, valid }, focus: { at, editing } } = session.shown;
  const index = panel.turn;
  if (editing) return gameIdle();
  return [
    panel.answer ? answer(panel.answer) : valid ? h("div", { class: "head" }, h("p", { class: "verdict title" }, panel.name), closer()) : faults(),
    h("div", { class: "head" },
      parts(at, panel),
      index !== null && [
        namedTool("change-turn", "swap", "change-short", () => changeTurn(index)),
        namedTool("remove-turn", "bin", "remove-short", () => removeTurn(index), REMOVES),
      ]),
    index !== null && [figures(index, panel), row(gardenSwitch(panel, (game) => game.turns[index]))],
    panel.answer && reasons(panel.answer),
  ];
}
