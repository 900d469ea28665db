// Keep score: a turn is drafted (tile, action, the dragon's steps), then added to the game.

import { ask, say, word } from "./api.js";
import { button, face, h, ornament, pictureButton } from "./dom.js";
import { commit, edit, inTurn, look, request, session, show } from "./session.js";
import { sheet } from "./store.js";

export function startTurn(at, { tile, rotation }) {
  const { turn, replacing } = session.focus;
  const { ransom } = (!replacing && sheet().document.unfinished) || {};
  look({ at, turn, replacing, draft: { tile, at, rotation, ...(ransom && { ransom }) } });
}

// Adds keys to the draft. Once nothing is left to choose, the turn goes into the game.
function decide(keys) {
  inTurn(async () => {
    const focus = { ...session.focus, draft: { ...session.focus.draft, ...keys, chosen: true } };
    const game = structuredClone(sheet().document);
    const { panel } = await ask("view", request(game, focus));
    if (panel.steps.length) return show(game, focus);
    const { chosen, ...turn } = focus.draft;
    const index = focus.replacing ? focus.turn : game.turns.length;
    const { track, note } = game.turns[index] ?? {};
    game.turns[index] = { player: panel.player, ...turn, ...(track && { track }), ...(note && { note }) };
    if (!focus.replacing) delete game.unfinished;
    await commit(game, {});
  });
}

function cutTurns(game, from, count) {
  game.turns.splice(from, count);
  delete game.unfinished;
}

const cancel = () => button(say("cancel"), () => look({}));

export function actionsPanel({ player, choices, ransoms, elsewhere }) {
  const { ransom, ...unpaid } = session.focus.draft;
  const pay = ({ keys, label, on }) =>
    button(label, () => look({ ...session.focus, draft: on ? unpaid : { ...unpaid, ...keys } }), { "aria-pressed": String(on) });
  const choose = ({ keys, label, svg, icon, legal }) =>
    button([svg && face(svg), icon && ornament(icon), label], () => decide(keys), {
      class: [!svg && "plain", !legal && "refused"].filter(Boolean).join(" "),
      "aria-description": !legal && say("refused"),
      "data-keys": JSON.stringify(keys),
    });
  return [
    h("p", { class: "verdict" }, say("choose", { player })),
    ransoms.length > 0 && h("div", { class: "row" }, ransoms.map(pay)),
    h("div", { class: "choices" }, choices.map(choose)),
    elsewhere && h("p", { class: "dim" }, say("elsewhere")),
    cancel(),
  ];
}

export function walkPanel({ steps, step, decider }) {
  const walked = session.focus.draft.dragon ?? [];
  const arrows = { N: "↑", E: "→", S: "↓", W: "←" };
  const go = (side) =>
    button([h("span", { class: "turns arrow", "aria-hidden": "true" }, arrows[side]), word(side.toLowerCase())],
      () => decide({ dragon: [...walked, side] }), { "data-step": side });
  return [h("p", { class: "verdict" }, say("walk", { step, player: decider })), h("div", { class: "row" }, steps.map(go)), cancel()];
}

export function slider() {
  const { turns } = session.view;
  const turn = session.focus.turn ?? turns;
  const moved = ({ target }) => look(Number(target.value) < turns ? { turn: Number(target.value) } : {});
  const output = h("span", {}, `${turn} / ${turns}`);
  const sliding = ({ target }) => (output.textContent = `${target.value} / ${turns}`);
  const input = h("input", { type: "range", id: "slider", min: 0, max: turns, value: turn, onchange: moved, oninput: sliding });
  return turns > 0 && h("label", { class: "setting" }, say("slider"), input, output);
}

export function idleGamePanel({ discards, over }) {
  const { turn } = session.focus;
  if (turn !== undefined) {
    const cut = () => edit((game) => cutTurns(game, turn, Infinity), {});
    const ways = [button(say("latest"), () => look({})), button(say("from-here"), cut)];
    return [h("p", {}, say("hint-past")), slider(), h("div", { class: "row" }, ways)];
  }
  const player = session.view.players.find((player) => player.to_play);
  const discard = ({ tile, label, svg }) =>
    pictureButton(label, face(svg), () => edit((game) => game.turns.push({ player: player.name, tile, discard: true }), {}), { "data-discard": tile });
  return [
    h("p", { class: "verdict" }, over ? [say("hint-over"), " ", session.view.verdict] : say("hint-game", { player: player.label })),
    slider(),
    discards.length > 0 && [h("p", { class: "dim" }, say("discard")), h("div", { class: "row" }, discards.map(discard))],
  ];
}

export function gameTileControls(at, { turn }) {
  return turn !== null && h(
    "div",
    { class: "row" },
    button(say("change"), () => look({ at, turn, change: true, replacing: true })),
    button(say("remove"), () => edit((game) => cutTurns(game, turn, 1), {})),
  );
}
