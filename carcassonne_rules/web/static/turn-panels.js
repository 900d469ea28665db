// A turn is drafted (its tile, its action, the dragon's steps, the wagons' moves), and then goes into the game.

import { action, button, face, glyph, hint, row, select, setting } from "./controls.js";
import { art, h } from "./dom.js";
import { edit, look, session } from "./session.js";
import { settings } from "./shelf.js";
import { called, say } from "./words.js";

const some = (object, keys) => Object.fromEntries(keys.filter((key) => object?.[key] !== undefined).map((key) => [key, object[key]]));

/** The turn that is being changed. Whatever is not decided anew is kept from it. */
function replaced({ editing } = session.focus) {
  return editing && !editing.inserts ? session.table.document.turns[editing.index] : undefined;
}

export function startTurn(at, { tile, rotation }) {
  const { turn, editing, change } = session.focus;
  const earlier = some(editing ? replaced() : session.table.document.unfinished, ["player", "ransom"]);
  look({ at, turn, editing, change, draft: { ...earlier, tile, at, rotation } });
}

export function changeTurn(index) {
  const turn = session.table.document.turns[index];
  const draft = turn.at && some(turn, ["player", "ransom", "tile", "at", "rotation", "stands"]);
  session.tab = "table";
  look({ turn: index, change: true, editing: { index }, ...(draft && { at: turn.at, draft }) });
}

export function removeTurn(index) {
  edit((game) => {
    game.turns.splice(index, 1);
    delete game.unfinished;
    delete game.over;
    return say("removed-turn", { turn: index + 1 });
  }, { focus: {} });
}

export function passOnInOrder(index) {
  edit((game) => {
    for (const turn of game.turns.slice(index)) delete turn.player;
    return say("reordered");
  }, { focus: {} });
}

/** Returns the draft as a turn, with as much of its ransom and its walk as the referee took. */
function asTurn(draft, panel, stands) {
  const turn = { player: panel.player, ...draft };
  for (const key of ["chosen", "passes", "ransom", "dragon", "stands"]) delete turn[key];
  return { ...turn, ...some(panel.draft, ["ransom", "dragon"]), ...(stands && { stands }) };
}

/** Returns the table's document with the turn in the making, unless that is an earlier one. */
export function withDraft() {
  const { table: { document }, focus: { draft, editing }, shown } = session;
  const panel = shown?.view.panel;
  if (!draft || editing || !["actions", "walk", "wagons"].includes(panel?.kind)) return document;
  const turn = asTurn(draft, panel, panel.slips.length > 0);
  const game = { ...document, unfinished: undefined };
  if (panel.kind === "walk" && !panel.steps.length) return { ...game, turns: [...game.turns, turn] };
  const next = { actions: "action", walk: "dragon", wagons: "wagons" }[panel.kind];
  return { ...game, unfinished: { ...turn, next, ...(next === "wagons" && some(draft, ["passes"])) } };
}

function finish(keys = {}, stands = false) {
  const { view: { panel }, focus } = session.shown;
  const turn = { ...asTurn({ ...focus.draft, ...keys }, panel, stands || panel.slips.length > 0), ...some(replaced(), ["track", "note"]) };
  const { editing } = focus;
  edit((game) => {
    game.turns.splice(editing?.index ?? game.turns.length, replaced(focus) ? 1 : 0, turn);
    if (!editing) delete game.unfinished;
    return replaced(focus) && say("changed-turn", { turn: editing.index + 1 });
  }, { focus: {} });
}

const redraft = (changes) => look({ ...session.focus, refused: undefined, draft: { ...session.focus.draft, ...changes } });

function decide(keys, asks, stands = false) {
  if (asks) redraft({ ...some(replaced(), ["dragon"]), ...keys, chosen: true, ...(stands && { stands }) });
  else finish(keys, stands);
}

export function step(side) {
  redraft({ dragon: [...(session.shown.view.panel.draft.dragon ?? []), side] });
}

/** Moves the wagon that is due, or with no `move` sends it home. */
export function moveWagon({ move = null, asks }) {
  const { draft, beforeWagons = [] } = session.focus;
  const keys = move ? { wagons: [...(draft.wagons ?? []), move], passes: 0 } : { passes: (draft.passes ?? 0) + 1 };
  if (asks) look({ ...session.focus, beforeWagons: [...beforeWagons, draft], draft: { ...draft, ...keys } });
  else finish(keys);
}

/** Takes back the last of the dragon's steps and the wagons' moves; with none left, the action. */
function stepBack() {
  const { view: { panel }, focus } = session.shown;
  const [walked, earlier] = [panel.draft.dragon ?? [], focus.beforeWagons?.at(-1)];
  const begun = some(focus.draft, ["player", "ransom", "tile", "at", "rotation", "stands"]);
  if (earlier && (earlier.dragon ?? []).length >= walked.length) look({ ...focus, draft: earlier, beforeWagons: focus.beforeWagons.slice(0, -1) });
  else look({ ...focus, draft: walked.length ? { ...focus.draft, dragon: walked.slice(0, -1) } : begun });
}

export function banner() {
  const { editing } = session.shown.focus;
  const text = editing && (editing.inserts ? say("inserting", { turn: editing.index }) : say("changing", { turn: editing.index + 1 }));
  return text && h("div", { class: "banner" }, h("b", {}, text), button(say("cancel"), () => look({}), { id: "stop-editing" }));
}

function otherTile() {
  const { turn, editing, change, draft } = session.shown.focus;
  return action("change", () => look({ at: draft.at, turn, editing, change }));
}

const cancel = () => !session.shown.focus.editing && action("cancel", () => look({}));

function refusal({ message, slip }, stand, ...others) {
  return h("div", { class: "fault", role: "alert" }, h("p", {}, h("b", {}, message)), row(slip && action("let-stand", stand, { class: "primary" }), others));
}

export function refusedPanel() {
  return [banner(), refusal(session.shown.view.panel.finding, () => redraft({ stands: true }), otherTile(), cancel()), playedBy()];
}

function playedBy() {
  const { panel, players } = session.shown.view;
  const choices = players.map(({ name, label }) => [name, label]);
  return setting(say("played-by"), select(choices, panel.player, (player) => redraft({ player, stands: undefined, ransom: undefined }), { id: "played-by" }));
}

export function actionsPanel() {
  const { view: { panel }, focus: { refused } } = session.shown;
  const { player, choices, ransoms, elsewhere, slips } = panel;
  if (refused) {
    const walks = choices.some(({ legal, asks }) => legal && asks) || choices.every(({ legal }) => !legal);
    return [banner(), refusal(refused.finding, () => decide(refused.keys, walks, true), action("back", () => redraft({})))];
  }
  const pay = ({ keys, label, on }) => button(label, () => redraft(on ? { ransom: undefined } : keys), { "aria-pressed": on, "data-ransom": true });
  const choose = ({ keys, label, svg, icon, legal, asks, finding, was }) => {
    const act = () => (legal ? decide(keys, asks) : look({ ...session.focus, refused: { keys, finding } }));
    return button([svg && h("span", { class: "stack" }, face(svg), icon && art(icon)), h("span", {}, label, was && h("small", {}, say("was-played")))], act, {
      class: [!svg && "plain", !legal && "refused"].filter(Boolean).join(" "),
      "aria-description": legal ? null : say("refused"),
      "aria-current": was || null,
      "data-keys": JSON.stringify(keys),
    });
  };
  return [
    banner() || h("p", { class: "verdict" }, say("choose", { player: called(player) })),
    slips.map(({ message }) => h("p", { class: "warning" }, message)),
    ransoms.length > 0 && row(ransoms.map(pay)),
    h("div", { class: "choices" }, choices.map(choose)),
    elsewhere && hint(say("elsewhere")),
    row(otherTile(), cancel()),
    playedBy(),
  ];
}

export function walkPanel() {
  const { panel } = session.shown.view;
  const go = (side) => {
    const way = ("NESW".indexOf(side) + settings.turn) % 4;
    return button([glyph("up"), say(`step-${way}`)], () => step(side), { class: `with-icon way-${way}`, "data-step": side });
  };
  return [
    banner(),
    h("p", { class: "verdict" }, panel.steps.length ? say("walk", { step: panel.step, player: called(panel.decider) }) : say(panel.draft.dragon?.length ? "walked" : "decided")),
    row(panel.steps.map(go), !panel.steps.length && action("confirm", () => finish(), { class: "primary" })),
    row(action("step-back", stepBack), cancel()),
  ];
}

export function wagonsPanel() {
  const { decider, moves, home } = session.shown.view.panel;
  const one = (way) =>
    button([h("span", { class: "stack" }, face(way.svg)), h("span", {}, way.label)], () => moveWagon(way), { "data-move": `${way.move.at} ${way.move.spot}` });
  return [
    banner(),
    h("p", { class: "verdict" }, say("wagon-moves", { player: called(decider) })),
    hint(say("wagon-hint")),
    h("div", { class: "choices" }, action("wagon-home", () => moveWagon(home), { class: "plain" }), moves.map(one)),
    row(action("step-back", stepBack), cancel()),
  ];
}
