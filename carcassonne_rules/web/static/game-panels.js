// Keeping score: whose turn it is, the way back through the turns, and a tile that has been laid.

import { gardenSwitch, parts } from "./board-panels.js";
import { action, button, face, hint, pictureButton, row, tool } from "./controls.js";
import { isBlank } from "./documents.js";
import { art, h } from "./dom.js";
import { answer, closer, faults, reasons, warnings } from "./findings.js";
import { edit, label, look, session } from "./session.js";
import { banner, changeTurn, removeTurn } from "./turn-panels.js";
import { called, say, word } from "./words.js";

function slider() {
  const { turns } = session.shown.view;
  const turn = Math.min(session.focus.turn ?? turns, turns);
  const go = (number) => look(number < turns ? { turn: number } : {});
  const range = { type: "range", id: "slider", min: 0, max: turns, value: turn, "aria-label": say("slider") };
  return turns > 0 && h("div", { class: "slider" },
    tool("earlier", "earlier", () => go(turn - 1), { disabled: turn === 0, "data-repeats": true }),
    h("input", { ...range, oninput: ({ target }) => go(Number(target.value)) }),
    tool("later", "later", () => go(turn + 1), { disabled: turn === turns, "data-repeats": true }),
    h("span", { class: "count" }, `${turn} / ${turns}`));
}

function turnControls(turn) {
  const insert = () => look({ turn, change: true, editing: { index: turn, inserts: true } });
  const isLaid = turn > 0 && !session.table.document.turns[turn - 1]?.discard;
  return [
    isLaid && action("change-turn", () => changeTurn(turn - 1)),
    turn < session.shown.view.turns && action("insert-turn", insert),
    turn > 0 && action("remove-turn", () => removeTurn(turn - 1)),
  ];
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
  if (!valid) return slider();
  if (focus.turn < turns) {
    return [slider(), h("p", { class: "verdict" }, panel.last ?? say("hint-start")), row(turnControls(focus.turn), action("latest", () => look({}))), belongings()];
  }
  const { ended, document } = session.table;
  const headline = player ? say("hint-game", { player: player.label }) : view.verdict;
  return [
    h("p", { class: "verdict", id: "headline" }, player && art(player.icon), headline),
    player && panel.again && h("p", { class: "warning" }, say("hint-again", { player: player.label })),
    hint(ended ? say("game-ended") : panel.last),
    slider(),
    player && discards(player),
    row(
      turnControls(turns),
      ended && action("play-on", () => label({ ended: false })),
      player && !isBlank(document) && action("end-game", () => label({ ended: true })),
    ),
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
    panel.answer ? answer(panel.answer) : valid ? h("div", { class: "head" }, h("p", { class: "verdict" }, panel.name), closer()) : faults(),
    h("div", { class: "head" },
      parts(at, panel),
      index !== null && [tool("change-turn", "swap", () => changeTurn(index)), tool("remove-turn", "bin", () => removeTurn(index))]),
    index !== null && [figures(index, panel), row(gardenSwitch(panel, (game) => game.turns[index]))],
    panel.answer && reasons(panel.answer),
  ];
}
