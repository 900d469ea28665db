// The Set-up tab: players, expansions, options and the language.

import { say, speak, word, words } from "./api.js";
import { button, h, numberInput, ornament, select, setting } from "./dom.js";
import { edit, inTurn, session, show } from "./session.js";
import { sheet, store } from "./store.js";

const NAMES = ["red", "blue", "yellow", "green", "black", "grey", "pink"];
const BY_PLAYER = ["scores", "goods", "floors-built", "colours"];
const titles = () => Object.values(words.titles).flat();

function rename(document, from, to) {
  const swap = (name) => (name === from ? to : name);
  const rekey = (holder, key) => {
    if (holder[key]) holder[key] = Object.fromEntries(Object.entries(holder[key]).map(([name, value]) => [swap(name), value]));
  };
  for (const key of ["players", "conceded"]) document[key] &&= document[key].map(swap);
  if (document.start) rename(document.start, from, to);
  for (const key of BY_PLAYER) rekey(document, key);
  for (const key of ["player", ...titles()]) if (key in document) document[key] = swap(document[key]);
  for (const entry of ["figures", "prisoners", "turns", "unfinished"].flatMap((key) => document[key] ?? [])) {
    for (const key of ["player", "held-by"]) if (key in entry) entry[key] = swap(entry[key]);
    if (entry.ransom) entry.ransom.from = swap(entry.ransom.from);
    rekey(entry, "track");
  }
}

function dismiss(document, name) {
  document.players = document.players.filter((player) => player !== name);
  document.conceded &&= document.conceded.filter((player) => player !== name);
  for (const key of BY_PLAYER) delete document[key]?.[name];
  for (const title of titles()) if (document[title] === name) delete document[title];
  for (const key of ["figures", "prisoners"]) {
    if (document[key]) document[key] = document[key].filter((entry) => entry.player !== name && entry["held-by"] !== name);
  }
}

function players() {
  const one = ({ name, icon }, seat) => {
    const renamed = ({ target }) => edit((document) => rename(document, name, target.value.trim()));
    return h(
      "div",
      { class: "setting" },
      ornament(icon),
      h("input", { type: "text", id: `name-${seat}`, value: name, "aria-label": `${say("player")} ${seat + 1}`, onchange: renamed }),
      button(say("delete"), () => edit((document) => dismiss(document, name), {}), { "aria-label": `${say("delete")} ${name}` }),
    );
  };
  const add = ({ players }) => players.push(NAMES.find((name) => !players.some((player) => player.toLowerCase() === name)));
  return [h("h2", {}, say("players")), session.view.players.map(one), button(say("add-player"), () => edit(add), { id: "add-player" })];
}

function expansion([name, mixes], document) {
  const lists = { on: "expansions", "tiles-only": "tiles-only" };
  const state = Object.keys(lists).find((key) => document[lists[key]]?.includes(name)) ?? "off";
  const set = (value) =>
    edit((document) => {
      for (const [key, list] of Object.entries(lists)) {
        document[list] = (document[list] ?? []).filter((other) => other !== name).concat(key === value ? [name] : []);
      }
    }, {});
  const states = ["off", "on", ...(mixes ? ["tiles-only"] : [])].map((key) => [key, say(key)]);
  return setting(h("span", { class: "title" }, word(name)), select(states, state, set, { id: `expansion-${name}` }));
}

function option([name, values], document) {
  const set = (value) => edit((document) => (document.rules = { ...document.rules, [name]: value }));
  const choices = values.map((value) => [value, words.page[`value-${name}-${value}`] ?? say(`value-${value}`)]);
  return setting(say(`option-${name}`), select(choices, String(document.rules?.[name] ?? values[0]), set, { id: `option-${name}` }));
}

function language(lang) {
  inTurn(async () => {
    await speak(lang);
    store.lang = lang;
    await show(sheet().document, session.focus);
  });
}

export function partialSetting() {
  const set = ({ target: { checked } }) => edit((board) => (board.partial = checked));
  return setting(say("partial"), h("input", { type: "checkbox", id: "partial", checked: Boolean(sheet().document.partial), onchange: set }));
}

export function setupTab() {
  const { document } = sheet();
  return [
    setting(say("language"), select(Object.entries(words.languages), words.lang, language, { id: "language" })),
    store.mode === "board" && partialSetting(),
    players(),
    h("h2", {}, say("expansions")),
    Object.entries(words.expansions).map((entry) => expansion(entry, document)),
    setting(say("boxes"), numberInput(document.boxes?.base ?? (Number(document.boxes) || 1), (base) => edit((document) => (document.boxes = typeof document.boxes === "object" ? { ...document.boxes, base } : base)), { id: "boxes", min: 1 })),
    h("h2", {}, say("options")),
    Object.entries(words.options).map((entry) => option(entry, document)),
  ];
}
