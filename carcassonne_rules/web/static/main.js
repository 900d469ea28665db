// Starts the page, and draws its frame. Rules and drawings all come from the referee.

import { action, button, glyph, tool } from "./controls.js";
import { hasEnded } from "./documents.js";
import { $, art, h, patch } from "./dom.js";
import { isLocal, startEngine } from "./engine.js";
import { openLink } from "./files.js";
import { drawMarks } from "./marks.js";
import { doubtful, photoSwitch, shownPhoto } from "./photo-panels.js";
import { hasPhotoInHand, isReadingPhoto, photoInHand, watchForPhoto } from "./photo-reading.js";
import { overPhoto } from "./photograph.js";
import { rulesTab } from "./rules-tab.js";
import { scoresTab } from "./scores-tab.js";
import { answered } from "./second-tap.js";
import { catchUp, isCurrent, isWaiting, lastTable, leftField, open, recallPicture, redo, refresh, retry, session, tell, undo } from "./session.js";
import { setupTab } from "./setup-tab.js";
import { modes, shelfTab } from "./shelf-tab.js";
import { changeSettings, isAllKept, onOtherTab, settings } from "./shelf.js";
import { tableTab, tapped } from "./table-tab.js";
import { drawTable, isWhole, showWhole, turnView, watchTable, zoom } from "./table.js";
import { say, words } from "./words.js";

const TABS = { table: tableTab, scores: scoresTab, rules: rulesTab, setup: setupTab, shelf: shelfTab };
const drawn = { view: null, photo: null, isIdle: false, table: "", lang: "", scene: "" };
const SLOW = 3000; // milliseconds of waiting before it is put into words
const wait = { timer: null, isLong: false };

function isFinal() {
  const { view, focus } = session.shown ?? {};
  return Boolean(view?.valid) && focus.turn === undefined && !focus.draft && (hasEnded(session.table.document) || view.over);
}

function chip({ label, icon, now, end, to_play, may_continue, hand, wins }, seat) {
  const doubt = may_continue && end !== null && h("abbr", { title: say("may-continue") }, "?");
  const told = `${say("totals", { player: label, now: now ?? "–", end: end ?? "–" })}. ${say("in-hand", { number: hand.meeple })}`;
  return h("li", { "data-key": seat, "aria-current": to_play || null, "aria-label": told, title: told, class: isFinal() && wins && "wins" },
    h("span", { class: "who" }, art(icon), h("small", { class: "hand" }, hand.meeple)),
    h("span", { class: "name" }, label),
    h("span", { class: "points" }, h("b", { class: "now" }, now ?? "–"), h("span", { class: end === null ? "unseen" : "then" }, h("span", { class: "end" }, end ?? "–"), doubt)));
}

function header() {
  const players = session.shown?.view.players ?? [];
  const legend = players.length > 0 && h("p", { class: "legend" }, isFinal() ? say("final") : `${say("now")} → ${say("end")}`,
    session.table.document.scanned && h("span", { class: "tag", id: "unconfirmed" }, say("mark-scanned")));
  return [h("h1", { class: "unseen" }, say("title")), h("ul", { id: "scores", class: isFinal() && "final" }, players.map(chip)), legend];
}

function tools() {
  const { table, focus } = session;
  const repeats = { "data-repeats": true };
  const turn = () => {
    changeSettings({ turn: (settings.turn + 1) % 4 });
    turnView(settings.turn);
    refresh();
  };
  const fit = () => {
    showWhole(!isWhole());
    draw();
  };
  return [
    tool("undo", "undo", undo, { ...repeats, disabled: !table.past.length && !focus.draft && !focus.editing }),
    tool("redo", "redo", redo, { ...repeats, disabled: !table.future.length }),
    tool("fit", "fit", fit, { "aria-pressed": isWhole() }),
    tool("rotate", "rotate", turn, repeats),
    tool("zoom-in", "plus", () => zoom(1.4), repeats),
    tool("zoom-out", "minus", () => zoom(1 / 1.4), repeats),
  ];
}

function notices() {
  const { notice, silent, update } = session;
  const box = (id, isBad, lines, ...buttons) =>
    h("div", { id, class: isBad ? "notice bad" : "notice" }, h("div", {}, lines.map((line) => line && h("p", {}, line))), buttons);
  return [
    silent && box("silent", true, [say("no-answer")], action("retry", retry)),
    wait.isLong && !silent && box("slow", false, [say("still-waiting")]),
    !isAllKept() && box("unkept", true, [say("no-storage")]),
    update && box("new-version", false, [say("new-version")], action("update", update)),
    notice && !(silent && notice.retry) && box("notice", notice.isBad, notice.lines,
      notice.undo && button(say("undo"), notice.undo, { id: "undo-this" }),
      notice.redo && button(say("redo"), notice.redo, { id: "redo-this" }),
      notice.retry && button(say("retry"), retry, { id: "retry-this" }),
      tool("dismiss", "close", () => tell(null))),
  ];
}

function tabs() {
  const names = Object.keys(TABS);
  const show = (name) => {
    const { notice } = session;
    if (name !== session.tab && !notice?.retry && !notice?.follows) session.notice = null;
    session.tab = name;
    draw();
  };
  const moved = ({ key }) => {
    const step = { ArrowRight: 1, ArrowLeft: names.length - 1 }[key];
    if (!step) return;
    show(names[(names.indexOf(session.tab) + step) % names.length]);
    $(`#tab-${session.tab}`).focus();
  };
  const aria = (name) => ({ role: "tab", "aria-controls": "panel", "aria-selected": name === session.tab });
  return names.map((name) => button([glyph(name), say(`tab-${name}`)], () => show(name), { id: `tab-${name}`, onkeydown: moved, ...aria(name) }));
}

function drawPicture() {
  const { view, focus } = session.shown ?? {};
  $("#table").classList.toggle("blank", !view?.table);
  const [photo, isIdle] = [shownPhoto(), view?.panel?.kind === "idle"];
  document.body.classList.toggle("overview", hasPhotoInHand() || (isIdle && doubtful().length > 0));
  if ((view === drawn.view && photo === drawn.photo) || !view?.table) return;
  $("#table").classList.toggle("over-photo", Boolean(photo));
  drawTable(photo ? overPhoto(view.table, photo) : view.table, view.panel.at ?? focus.at ?? focus.draft?.at, drawn.table !== session.table.id);
  if (photo && (drawn.table !== session.table.id || isIdle !== drawn.isIdle)) showWhole(isIdle);
  drawMarks(view, doubtful());
  Object.assign(drawn, { view, photo, isIdle, table: session.table.id });
}

function timeTheWait() {
  const isStarting = isLocal && (!session.shown || session.shown.isRecalled); // which the panel says
  if (!isWaiting() || isStarting) {
    clearTimeout(wait.timer);
    Object.assign(wait, { timer: null, isLong: false });
    return;
  }
  wait.timer ??= setTimeout(() => {
    wait.isLong = true;
    draw();
  }, SLOW);
}

function draw() {
  timeTheWait();
  const panel = $("#panel");
  const hadKeyboard = panel.contains(document.activeElement);
  document.body.setAttribute("aria-busy", String(isWaiting() || isReadingPhoto()));
  document.body.classList.toggle("stale", Boolean(session.shown) && !isCurrent() && !session.shown.isRecalled);
  document.body.dataset.tab = session.tab;
  patch($("#notices"), notices());
  if (!words.lang) return;
  if (drawn.lang !== words.lang) {
    document.documentElement.lang = drawn.lang = words.lang; // only then: it restyles every tile
    document.title = say("title");
    $("#table").setAttribute("aria-label", say("table"));
  }
  drawPicture();
  patch($("header"), header());
  patch($("#held"), photoInHand());
  patch($("#modes"), photoSwitch() ?? modes());
  patch($("#tools"), tools());
  patch($("nav"), tabs());
  patch(panel, h("div", { "data-key": session.tab }, TABS[session.tab]()));
  panel.setAttribute("aria-labelledby", `tab-${session.tab}`);

  const { at, spot, award } = session.shown?.focus ?? {};
  const scene = JSON.stringify(session.tab === "table" ? [at, spot, award, session.shown?.view.panel?.kind] : session.tab);
  if (scene !== drawn.scene) panel.scrollTop = 0;
  drawn.scene = scene;
  if (hadKeyboard && !panel.contains(document.activeElement)) panel.focus({ preventScroll: true });
  if (!isWaiting()) answered();
}

function pressed(event) {
  if (event.key === "Escape") $("#table").focus();
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || event.target.matches("input")) return;
  event.preventDefault();
  (event.shiftKey ? redo : undo)();
}

session.draw = draw;
startEngine((apply) => {
  session.update = apply;
  draw();
});
watchTable(tapped);
watchForPhoto();
turnView(settings.turn);
// The Table tab's buttons were made for the last answer, and must not act on a newer table.
$("#panel").addEventListener("click", (event) => session.tab === "table" && !isCurrent() && !hasPhotoInHand() && event.stopPropagation(), true);
// Once it is left, a field shows what was kept of it.
addEventListener("focusout", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  leftField();
  setTimeout(draw);
});
addEventListener("keydown", pressed);
addEventListener("hashchange", openLink);
onOtherTab(() => (catchUp() ? refresh() : draw()));
open(lastTable());
if (isLocal) recallPicture();
openLink();
