// The Set-up tab, which serves games and boards alike: players, boxes, options and the language.

import { action, button, card, hint, numberField, REMOVES, select, setting, tool } from "./controls.js";
import { COLOURS, dismiss, isGame, rename } from "./documents.js";
import { h } from "./dom.js";
import { goOn } from "./files.js";
import { edit, refresh, session, tell } from "./session.js";
import { changeSettings, settings } from "./shelf.js";
import { called, own, say, word, words } from "./words.js";

const MOST_PLAYERS = 6;
const BOXES = {
  2014: {},
  2021: { printing: "2021" },
  big: { printing: "2021", "sixth-player": "allowed" },
  2000: { farmers: "original", "small-city": "2" },
};

/** The colour that each player has now: as written, as last drawn, or the first that is free. */
function colours(document) {
  const drawn = session.shown?.view.players ?? [];
  const found = [];
  for (const name of document.players) {
    const wishes = [own(document.colours, name), drawn.find((player) => player.name === name)?.colour, name];
    found.push(wishes.find((colour) => COLOURS.includes(colour)) ?? COLOURS.find((colour) => !found.includes(colour)));
  }
  return found;
}

/** Edits the players, with their colours written down first so that no other's changes. */
function editPlayers(change, how = {}) {
  edit((document) => {
    const kept = colours(document).map((colour, seat) => [document.players[seat], own(document.colours, document.players[seat]) ?? colour]);
    document.colours = Object.fromEntries(kept);
    return change(document);
  }, how);
}

const folded = (name) => name.normalize("NFKC").toLowerCase();
let nameBefore = ""; // in the field that is being typed in
let refusal = null; // of the name in that field

function nameField(name, seat) {
  const id = `name-${seat}`;
  const typed = ({ target }) => {
    const { players } = session.table.document;
    const isFree = (text) => text && !players.some((other, index) => index !== seat && [other, called(other)].map(folded).includes(folded(text)));
    const text = target.value.trim();
    const next = [text, nameBefore].find(isFree);
    refusal = text && !isFree(text) ? say("name-taken", { name: text, kept: called(next ?? name) }) : null;
    target.setCustomValidity(refusal ?? "");
    target.reportValidity();
    if (next) editPlayers((document) => rename(document, players[seat], next), { field: id });
  };
  const field = { type: "text", maxlength: 80, autocomplete: "off", enterkeyhint: "next", "aria-label": `${say("player")} ${seat + 1}` };
  const left = ({ target }) => {
    const lines = [refusal];
    target.setCustomValidity("");
    if (refusal) setTimeout(() => tell({ lines, isBad: true, follows: true }));
    refusal = null;
  };
  return h("input", { ...field, id, value: called(name), oninput: typed, onfocusin: () => (nameBefore = name), onfocusout: left });
}

/** Whoever had that colour takes this player's. A player named after a colour is renamed with it. */
function recolour(document, seat, colour) {
  const names = [...document.players];
  const before = colours(document);
  const after = before.map((old, index) => (index === seat ? colour : old === colour ? before[seat] : old));
  const renamed = names.flatMap((name, index) => (name === before[index] && name !== after[index] ? [index] : []));
  names.forEach((name, index) => (document.colours = { ...document.colours, [name]: after[index] }));
  for (const index of renamed) rename(document, names[index], `\0${index}`);
  for (const index of renamed) rename(document, `\0${index}`, document.players.includes(after[index]) ? names[index] : after[index]);
}

function players(document) {
  const worn = colours(document);
  const hasPlayed = (name, seat) => isGame(document) && document.turns.some((turn, index) => (turn.player ? turn.player === name : index >= seat));
  const one = (name, seat) => {
    const earlier = () => editPlayers(({ players }) => {
      players.splice(seat - 1, 0, ...players.splice(seat, 1));
    });
    const remove = () => editPlayers((document) => {
      dismiss(document, name);
      return say("removed-player", { player: called(name) });
    }, { focus: {} });
    const choices = COLOURS.map((colour) => [colour, called(colour)]);
    const swatch = { id: `colour-${seat}`, class: `swatch ${worn[seat]}`, "aria-label": `${say("colour")}: ${called(name)}` };
    const isNeeded = document.players.length <= 2 || hasPlayed(name, seat);
    return h("div", { class: "player", "data-key": `seat-${seat}` },
      select(choices, worn[seat], (colour) => editPlayers((document) => recolour(document, seat, colour)), swatch),
      nameField(name, seat),
      tool("move-up", "up", earlier, { id: `earlier-${seat}`, disabled: seat === 0 }),
      tool("delete", "bin", remove, { id: `remove-${seat}`, disabled: isNeeded, ...REMOVES }));
  };
  const add = () => editPlayers((document) => {
    const name = COLOURS.find((colour) => !worn.includes(colour) && !document.players.map(folded).includes(colour)) ?? `${say("player")} ${worn.length + 1}`;
    document.players.push(name);
    if (document.players.length === MOST_PLAYERS) document.rules = { ...document.rules, "sixth-player": "allowed" };
  });
  const due = session.shown?.view.valid && session.focus.turn === undefined && session.shown.view.players.find(({ to_play }) => to_play);
  return card(say("players"), document.players.map(one),
    document.players.length < MOST_PLAYERS && action("add-player", add),
    due && document.players.some(hasPlayed) && h("div", { class: "go-on" }, hint(say("has-turns")), action("go-on", () => goOn(due.name))));
}

const optionIn = (document, name) => String(document.rules?.[name] ?? words.options[name][0]);

function box(document) {
  const fits = (name) => Object.entries(BOXES[name]).every(([option, value]) => optionIn(document, option) === value);
  const current = ["2000", "big", "2021", "2014"].find(fits);
  const set = (name) => edit((document) => {
    const rules = { ...document.rules };
    const needed = document.players.length === MOST_PLAYERS && { "sixth-player": "allowed" };
    for (const option of ["printing", ...Object.keys(BOXES[current])]) delete rules[option];
    document.rules = { ...rules, ...BOXES[name], ...needed };
  }, { focus: {} });
  const choices = ["2014", "2021", "big", "2000"].map((name) => [name, say(`box-${name}`)]);
  return select(choices, current, set, { id: "box", class: "wide", "aria-label": say("which-box") });
}

const partsOf = (name) => Object.keys(words.parts).filter((part) => words.parts[part] === name);

/** Each part of an expansion is switched by itself, and so are its tiles. */
function parts(name, mixes, document) {
  const chip = (label, isOn, change, id) => button(label, () => edit(change, { focus: {} }), { id, "aria-pressed": isOn });
  const one = (part) => {
    const isOn = !document.without?.includes(part);
    return chip(word(part), isOn, (document) => {
      document.without = (document.without ?? []).filter((other) => other !== part).concat(isOn ? [part] : []);
    }, `part-${part}`);
  };
  const hasTiles = document.boxes?.[name] !== 0;
  const tiles = mixes && chip(say("its-tiles"), hasTiles, (document) => {
    const boxes = typeof document.boxes === "object" ? document.boxes : { base: document.boxes ?? 1 };
    document.boxes = { ...boxes, [name]: hasTiles ? 0 : 1 };
  }, `tiles-${name}`);
  const group = { class: "chips switches", role: "group", "aria-label": say("played-parts", { name: word(name) }) };
  return partsOf(name).length > 0 && h("div", group, tiles, partsOf(name).map(one));
}

function expansion(name, mixes, document) {
  const lists = { on: "expansions", "tiles-only": "tiles-only" };
  const state = Object.keys(lists).find((key) => document[lists[key]]?.includes(name)) ?? "off";
  const set = (value) => edit((document) => {
    for (const [key, list] of Object.entries(lists)) {
      document[list] = (document[list] ?? []).filter((other) => other !== name).concat(key === value ? [name] : []);
    }
    if (value === "off" || document.boxes?.[name] === 0) delete document.boxes?.[name];
    if (value !== "on" && document.without) document.without = document.without.filter((part) => words.parts[part] !== name);
  }, { focus: {} });
  const states = ["off", "on", ...(mixes ? ["tiles-only"] : [])].map((key) => [key, say(key)]);
  const choice = select(states, state, set, { id: `expansion-${name}`, class: state !== "off" && "chosen" });
  return h("div", { "data-key": name }, setting(h("span", { class: "title" }, word(name)), choice), state === "on" && parts(name, mixes, document));
}

function copies({ boxes }) {
  const bySet = typeof boxes === "object";
  const set = (number) => edit((document) => {
    const base = Math.min(Math.max(1, number), 200);
    document.boxes = bySet ? { ...document.boxes, base } : base;
  }, { field: "boxes" });
  return setting(say("boxes"), numberField("boxes", (bySet ? boxes.base : boxes) ?? 1, set));
}

function option(name, values, document) {
  const set = (value) => edit((document) => {
    document.rules = { ...document.rules, [name]: value };
  });
  const choices = values.map((value) => [value, words.page[`value-${name}-${value}`] ?? say(`value-${value}`)]);
  return setting(say(`option-${name}`), select(choices, optionIn(document, name), set, { id: `option-${name}` }));
}

export function partialSetting() {
  const set = ({ target: { checked } }) => edit((board) => {
    board.partial = checked;
  });
  return setting(say("partial"), h("input", { type: "checkbox", id: "partial", checked: Boolean(session.table.document.partial), onchange: set }));
}

export function setupTab() {
  const { document } = session.table;
  const speak = (lang) => {
    changeSettings({ lang });
    refresh();
  };
  return [
    Array.isArray(document.players) && [
      players(document),
      card(say("which-box"), box(document), Object.entries(words.expansions).map(([name, mixes]) => expansion(name, mixes, document)), copies(document)),
      card(null, h("details", { id: "options" }, h("summary", {}, say("house-rules")), Object.entries(words.options).map(([name, values]) => option(name, values, document)))),
    ],
    card(null, setting(say("language"), select(Object.entries(words.languages), settings.lang || words.lang, speak, { id: "language" }))),
  ];
}
