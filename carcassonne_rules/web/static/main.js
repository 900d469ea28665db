// Starts the page, and draws it after each change. Rules and drawings all come from the server.

import { say, speak, word, words } from "./api.js";
import { $, button, h, ornament, present } from "./dom.js";
import { fileTab, openLink } from "./file-tab.js";
import { rulesTab } from "./rules-tab.js";
import { scoresTab } from "./scores-tab.js";
import { inTurn, isBusy, look, session, show, travel } from "./session.js";
import { setupTab } from "./setup-tab.js";
import { onOtherTab, recall, remember, sheet, store } from "./store.js";
import { drawTable, follow, turnView, watchTable } from "./table.js";
import { tileTab } from "./tile-tab.js";

const TABS = { tile: tileTab, scores: scoresTab, rules: rulesTab, setup: setupTab, file: fileTab };
let drawnView, drawnLang;

function drawWords() {
  if (drawnLang === words.lang) return; // setting the language restyles every tile
  document.documentElement.lang = drawnLang = words.lang;
  document.title = say("title");
  for (const element of document.querySelectorAll("[data-text]")) element.textContent = say(element.dataset.text);
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", say(element.dataset.label));
    if (element.matches("button")) element.title = say(element.dataset.label);
  }
}

function playerScore({ label, icon, now, end, to_play, may_continue, titles }) {
  const doubt = may_continue && end !== null && h("abbr", { title: say("may-continue") }, "?");
  const points = h("span", { class: "points" },
    h("span", {}, `${say("now")} `, h("b", { class: "now" }, now ?? "–")), " ",
    h("span", {}, `${say("end")} `, h("b", { class: "end" }, end ?? "–"), doubt));
  const held = titles.length > 0 && h("span", { class: "held" }, titles.map(word).join(" · "));
  return h("li", { "aria-current": to_play && "true" }, ornament(icon), h("span", { class: "name" }, label), points, held);
}

function openTab(name) {
  session.tab = name;
  draw();
}

function drawTabs() {
  const names = Object.keys(TABS);
  const moved = ({ key }) => {
    const step = { ArrowRight: 1, ArrowLeft: names.length - 1 }[key];
    if (!step) return;
    openTab(names[(names.indexOf(session.tab) + step) % names.length]);
    $(`#tab-${session.tab}`).focus();
  };
  const tab = (name) =>
    button(say(`tab-${name}`), () => openTab(name), {
      id: `tab-${name}`, role: "tab", "aria-controls": "panel", "aria-selected": String(name === session.tab), onkeydown: moved,
    });
  $("nav").replaceChildren(...names.map(tab));
  $("#panel").setAttribute("aria-labelledby", `tab-${session.tab}`);
}

function draw() {
  const { view, focus, tab } = session;
  const focused = document.activeElement;
  const panel = $("#panel");
  const scrolled = tab === session.shownTab && tab !== "tile" ? panel.scrollTop : 0;
  drawWords();
  for (const mode of ["board", "game"]) $(`#mode-${mode}`).setAttribute("aria-pressed", String(store.mode === mode));
  $("#undo").disabled = !sheet().past.length && !focus.draft;
  $("#redo").disabled = !sheet().future.length;
  if (view !== drawnView) {
    $("#scores").replaceChildren(...view.players.map(playerScore));
    drawTable(view.table, view.panel.at ?? focus.at); // a walk keeps the dragon in view
    drawnView = view;
  }
  drawTabs();
  panel.replaceChildren(...present([TABS[tab]()]));
  panel.scrollTop = scrolled;
  session.shownTab = tab;
  // The control that had the keyboard is gone: hand it to its successor, or to the panel.
  if (focused && !focused.isConnected) (document.getElementById(focused.id) ?? panel).focus({ preventScroll: true });
}

async function tapped(at, spot, byKeyboard) {
  const { draft, turn, replacing } = session.focus;
  session.tab = "tile";
  await look(draft ? { ...session.focus, at } : { at, spot, turn, replacing, change: replacing });
  if (byKeyboard) $("#panel button")?.focus();
}

function switchMode(mode) {
  inTurn(async () => {
    session.tab = "tile";
    await show(store[mode].document, {}, () => (store.mode = mode));
    follow();
  });
}

function pressed(event) {
  if (event.key === "Escape") return $("#table").focus();
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || event.target.matches("input")) return;
  event.preventDefault();
  if (event.shiftKey) travel("future", "past");
  else travel("past", "future");
}

async function resume() {
  recall();
  await speak(store.lang);
  turnView(store.turn);
  await show(sheet().document, store.draft ?? {});
}

session.draw = draw;
watchTable(tapped);
$("#mode-board").addEventListener("click", () => switchMode("board"));
$("#mode-game").addEventListener("click", () => switchMode("game"));
$("#undo").addEventListener("click", () => travel("past", "future"));
$("#redo").addEventListener("click", () => travel("future", "past"));
$("#rotate").addEventListener("click", () => {
  store.turn = (store.turn + 1) % 4;
  turnView(store.turn);
  remember();
});
// A second tap on the Tile tab before its answer would act on buttons that are out of date.
$("#panel").addEventListener("click", (event) => isBusy() && session.tab === "tile" && event.stopPropagation(), true);
addEventListener("keydown", pressed);
addEventListener("hashchange", () => inTurn(openLink));
onOtherTab(() => inTurn(resume));
inTurn(resume);
inTurn(openLink);
