// The Scores tab: the verdict, the track, what the players hold, every award, and the editions.

import { action, button, card, hint, numberField, REMOVES, select, setting, tool } from "./controls.js";
import { isGame, plays } from "./documents.js";
import { $, art, h } from "./dom.js";
import { faults, warnings } from "./findings.js";
import { belongings } from "./game-panels.js";
import { edit, isCurrent, look, session } from "./session.js";
import { partialSetting } from "./setup-tab.js";
import { called, own, say, word, words } from "./words.js";

const icon = (seat) => {
  const svg = session.shown?.view.players?.[seat]?.icon;
  return svg && art(svg);
};

export function trackFields(board) {
  const one = (name, seat) => {
    const id = `track-${seat}`;
    const set = (points) => edit((board) => {
      board.scores = { ...board.scores, [name]: points };
    }, { field: id });
    return setting([icon(seat), called(name)], numberField(id, own(board.scores, name) ?? 0, set));
  };
  return board.players.map(one);
}

const track = (board) => card(say("track"), hint(say("track-hint")), trackFields(board), partialSetting());

function titles(board) {
  const names = (board.expansions ?? []).flatMap((expansion) => words.titles[expansion] ?? []).filter((title) => !board.without?.includes(title));
  const holders = [["", say("nobody")], ...board.players.map((name) => [name, called(name)])];
  const one = (title) => {
    const set = (name) => edit((board) => {
      if (name) board[title] = name;
      else delete board[title];
    });
    return setting(h("span", { class: "title" }, word(title)), select(holders, board[title] ?? "", set, { id: `title-${title}` }));
  };
  return names.length > 0 && card(say("titles"), names.map(one));
}

function goods(board) {
  const field = (name, seat, ware) => {
    const id = `${ware}-${seat}`;
    const set = (tokens) => edit((board) => {
      board.goods = { ...board.goods, [name]: { ...own(board.goods, name), [ware]: tokens } };
    }, { field: id });
    return numberField(id, own(board.goods, name)?.[ware] ?? 0, set, { "aria-label": `${called(name)}: ${word(ware)}` });
  };
  const line = (name, seat) => h("tr", {}, h("th", { scope: "row" }, called(name)), words.wares.map((ware) => h("td", {}, field(name, seat, ware))));
  const head = h("tr", {}, h("td"), words.wares.map((ware) => h("th", { scope: "col" }, word(ware))));
  return card(say("goods"), h("table", {}, head, board.players.map(line)));
}

function abbeys(board) {
  const one = (name, seat) => {
    const set = ({ target: { checked } }) => edit((board) => {
      board["abbeys-used"] = board.players.filter((other) => (other === name ? checked : board["abbeys-used"]?.includes(other)));
    });
    const checked = Boolean(board["abbeys-used"]?.includes(name));
    return setting([icon(seat), called(name)], h("input", { type: "checkbox", id: `abbey-${seat}`, checked, onchange: set }));
  };
  return card(say("abbeys-used"), board.players.map(one));
}

const nextPrisoner = {}; // as far as it has been chosen

function prisoners(board) {
  const players = board.players.map((name) => [name, called(name)]);
  const kinds = (session.shown?.view.figures ?? ["meeple"]).map((kind) => [kind, word(kind)]);
  const lists = { player: players, figure: kinds, "held-by": [...players].reverse() };
  const chosen = (key) => (lists[key].find(([value]) => value === nextPrisoner[key]) ?? lists[key][0])[0];
  const pick = (key, label) => setting(say(label), select(lists[key], chosen(key), (value) => (nextPrisoner[key] = value), { id: `prisoner-${key}` }));
  const add = () => edit((board) => {
    (board.prisoners ??= []).push({ player: chosen("player"), figure: chosen("figure"), "held-by": chosen("held-by") });
  });
  const one = (held, index) => {
    const free = () => edit((board) => board.prisoners.splice(index, 1) && say("removed-prisoner"));
    const text = `${called(held.player)} · ${word(held.figure ?? "meeple")} · ${say("held-by")} ${called(held["held-by"])}`;
    return h("div", { class: "setting" }, h("span", {}, text), tool("delete", "bin", free, { id: `free-${index}`, ...REMOVES }));
  };
  return card(say("prisoners"), (board.prisoners ?? []).map(one), pick("player", "owner"), pick("figure", "figure"), pick("held-by", "held-by"), action("add", add));
}

function ledger({ ledger }) {
  const one = ({ row: [when, who, points, what, sum] }, award) => {
    const explain = () => {
      if (!isCurrent()) return;
      session.tab = "table";
      look({ award, turn: session.focus.turn });
    };
    const reason = h("span", {}, h("b", {}, who), ` · ${what}`, h("br"), h("small", {}, sum));
    return button([h("small", { class: "when" }, when), reason, h("b", { class: "gain" }, points)], explain, { class: "line", "data-award": award });
  };
  return card(say("ledger"), ledger.length ? ledger.map(one) : hint(say("no-awards")));
}

function editions({ comparison, players }) {
  const compare = async () => {
    await look({ ...session.focus, compare: true });
    $(".edition")?.closest(".card").scrollIntoView({ block: "nearest" });
  };
  if (!comparison) return card(null, action("compare", compare));
  const one = ({ rules, final_scores: totals, winners }) => {
    const total = ({ name, label }) => h(winners.includes(name) ? "b" : "span", {}, `${label} ${totals[name]}`);
    const title = `${say(`value-${rules.farmers}`)} · ${say("option-small-city")} ${say(`value-${rules["small-city"]}`)}`;
    return h("div", { class: "edition" }, h("small", {}, title), h("div", {}, totals ? players.map(total) : "–"));
  };
  return card(say("compare"), h("p", {}, comparison.note), comparison.editions.map(one));
}

export function scoresTab() {
  const view = session.shown?.view.table && session.shown.view;
  const { document } = session.table;
  const holdings = [
    { isPlayed: plays(document, "traders-and-builders", "goods"), show: goods },
    { isPlayed: plays(document, "tower"), show: prisoners },
    { isPlayed: plays(document, "abbey-and-mayor", "abbey"), show: abbeys },
  ];
  const isDoubtful = view?.valid && view.players.some((player) => player.may_continue);
  return [
    view && h("div", { "data-key": "verdict" }, faults(), view.verdict && h("p", { class: "verdict", id: "verdict" }, view.verdict)),
    !isGame(document) && [track(document), titles(document), holdings.map(({ isPlayed, show }) => isPlayed && show(document))],
    view?.valid && [ledger(view), isDoubtful && hint(say("may-continue")), warnings(), card(say("belongings"), belongings()), editions(view)],
  ];
}
