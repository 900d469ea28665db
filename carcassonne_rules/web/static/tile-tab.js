// The Tile tab: whatever the selected cell offers.

import { say } from "./api.js";
import { button, face, h, pictureButton } from "./dom.js";
import { actionsPanel, gameTileControls, idleGamePanel, startTurn, walkPanel } from "./keep-score.js";
import { lookUp } from "./rules-tab.js";
import { look, session } from "./session.js";
import { boardTileControls, figureButtons, layTile } from "./settle.js";
import { store } from "./store.js";

function palette({ tiles, first, gardens, outlook }) {
  const { at, every } = session.focus;
  const lay = store.mode === "game" ? startTurn : layTile;
  const one = (tile) => pictureButton(tile.label, face(tile.svg), () => lay(at, tile), { class: null, "data-tile": `${tile.tile}/${tile.rotation}` });
  return [
    h("p", { class: "dim" }, say(first ? "first" : tiles.length ? "which" : "none-fit")),
    h("div", { class: "palette" }, tiles.map(one)),
    !every && !first && button(say("not-listed"), () => look({ ...session.focus, every: true })),
    [...outlook, !gardens && say("gardens"), (first || every) && say("more-tiles")].map((text) => text && h("p", { class: "dim" }, text)),
  ];
}

function explanation({ text: [verdict, ...reasons], rule }) {
  return [
    h("p", { class: "verdict" }, verdict),
    reasons.map((text) => h("p", {}, text)),
    h("div", { class: "row" }, button(say("rule"), () => lookUp(rule))),
  ];
}

function laidTile(panel) {
  const { at, turn } = session.focus;
  const controls = store.mode === "game" ? gameTileControls : boardTileControls;
  if (panel.misplayed) return [h("p", { class: "verdict" }, say("misplayed")), controls(at, panel)];
  const part = ({ spot, label, svg }) =>
    pictureButton(label, face(svg), () => look({ at, turn, spot }), { "aria-pressed": String(spot === panel.spot), "data-part": spot });
  return [
    h("div", { class: "row", role: "group", "aria-label": say("parts") }, panel.parts.map(part)),
    h("div", { class: "row" }, figureButtons(at, panel)),
    panel.explanation && explanation(panel.explanation),
    controls(at, panel),
  ];
}

const idle = (panel) => (store.mode === "game" ? idleGamePanel(panel) : h("p", {}, say("hint-board")));

export function findings() {
  const { valid, findings } = session.view;
  const lines = [!valid && say("no-score"), ...findings.map((finding) => finding.message)];
  return findings.length > 0 && h("div", { class: "fault", role: "status" }, lines.map((text) => text && h("p", {}, text)));
}

export function tileTab() {
  const { panel } = session.view;
  const content = { empty: palette, tile: laidTile, actions: actionsPanel, walk: walkPanel, idle }[panel.kind](panel);
  return panel.kind === "empty" ? [content, findings()] : [findings(), content];
}
