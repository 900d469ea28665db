// The Scores tab: the verdict, the track, every award, and the editions side by side.

import { say, word, words } from "./api.js";
import { button, h, numberInput, select, setting } from "./dom.js";
import { slider } from "./keep-score.js";
import { edit, look, session } from "./session.js";
import { partialSetting } from "./setup-tab.js";
import { sheet, store } from "./store.js";
import { findings } from "./tile-tab.js";

const own = (object, key) => (object && Object.hasOwn(object, key) ? object[key] : undefined);
const table = (heads, rows) =>
  h("table", {}, h("tr", {}, heads.map((head) => h("th", { scope: "col" }, head))), rows.map((row) => h("tr", {}, row.map((cell) => h("td", {}, cell)))));

function track(board) {
  const one = ({ name, label }, seat) => {
    const set = (points) => edit((board) => (board.scores = { ...board.scores, [name]: points }));
    return setting(label, numberInput(own(board.scores, name) ?? 0, set, { id: `track-${seat}` }));
  };
  return [h("h2", {}, say("track")), session.view.players.map(one)];
}

function titles(board) {
  const names = (board.expansions ?? []).flatMap((expansion) => words.titles[expansion] ?? []);
  const holders = [["", say("nobody")], ...session.view.players.map(({ name, label }) => [name, label])];
  const one = (title) => {
    const set = (name) => edit((board) => (name ? (board[title] = name) : delete board[title]));
    return setting(h("span", { class: "title" }, word(title)), select(holders, board[title] ?? "", set, { id: `title-${title}` }));
  };
  return names.length > 0 && [h("h2", {}, say("titles")), names.map(one)];
}

function goods(board) {
  const row = ({ name, label }, seat) => [
    label,
    ...words.wares.map((ware) => {
      const set = (tokens) => edit((board) => (board.goods = { ...board.goods, [name]: { ...own(board.goods, name), [ware]: tokens } }));
      return numberInput(own(board.goods, name)?.[ware] ?? 0, set, { id: `${ware}-${seat}`, "aria-label": `${label}: ${word(ware)}` });
    }),
  ];
  return [h("h2", {}, say("goods")), table([say("player"), ...words.wares.map(word)], session.view.players.map(row))];
}

function prisoners(board) {
  const players = session.view.players.map(({ name, label }) => [name, label]);
  const next = { player: players[0][0], figure: "meeple", "held-by": players.at(-1)[0] };
  const pick = (key, options, label) => select(options, next[key], (value) => (next[key] = value), { "aria-label": say(label) });
  const rows = (board.prisoners ?? []).map((held, index) => [
    held.player, word(held.figure), held["held-by"],
    button(say("delete"), () => edit((board) => board.prisoners.splice(index, 1))),
  ]);
  rows.push([
    pick("player", players, "owner"),
    pick("figure", session.view.figures.map((kind) => [kind, word(kind)]), "figure"),
    pick("held-by", players, "held-by"),
    button(say("add"), () => edit((board) => (board.prisoners ??= []).push(next))),
  ]);
  return [h("h2", {}, say("prisoners")), table([say("owner"), say("figure"), say("held-by"), ""], rows)];
}

function ledger() {
  const row = ({ row: [when, who, points, what, sum], at, spot }) => {
    const reason = [what, h("br"), h("span", { class: "dim" }, sum)];
    const light = () => {
      session.tab = "tile";
      look({ at, spot, turn: session.focus.turn });
    };
    return [when, who, points, at ? button(reason, light) : reason];
  };
  const { ledger } = session.view;
  const heads = ["turn", "player", "points", "for"].map((key) => words.column[key]);
  return [h("h2", {}, say("ledger")), ledger.length ? table(heads, ledger.map(row)) : h("p", { class: "dim" }, say("no-awards"))];
}

function editions() {
  const { comparison, players } = session.view;
  if (!comparison) return button(say("compare"), () => look({ ...session.focus, compare: true }));
  const row = ({ rules, final_scores: totals, winners }) => [
    [say(`value-${rules.farmers}`), h("br"), h("span", { class: "dim" }, `${say("option-small-city")} ${say(`value-${rules["small-city"]}`)}`)],
    ...players.map(({ name }) => (totals ? h(winners.includes(name) ? "b" : "span", {}, totals[name]) : "–")),
  ];
  const heads = [words.column.edition, ...players.map(({ label }) => label)];
  return [h("p", {}, comparison.note), table(heads, comparison.editions.map(row))];
}

export function scoresTab() {
  const { view } = session;
  const board = store.mode === "board" && sheet().document;
  const plays = (expansion) => board && board.expansions?.includes(expansion);
  return [
    findings(),
    view.verdict && h("p", { class: "verdict" }, view.verdict),
    view.valid && view.players.some((player) => player.may_continue) && h("p", { class: "dim" }, say("may-continue")),
    board ? [partialSetting(), track(board)] : slider(),
    board && titles(board),
    plays("traders-and-builders") && goods(board),
    plays("tower") && prisoners(board),
    view.valid && [editions(), ledger()],
  ];
}
