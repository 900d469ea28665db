// The tiles that could lie in a cell, already turned.

import { action, button, face, hint, pictureButton, row } from "./controls.js";
import { isGame } from "./documents.js";
import { h } from "./dom.js";
import { closer } from "./findings.js";
import { crop } from "./photo-panels.js";
import { photoButton } from "./photo-reading.js";
import { look, session } from "./session.js";
import { say, word, words } from "./words.js";

const AT_A_GLANCE = 21; // tiles; a longer palette can be narrowed

const named = (tag) => words.page[`shows-${tag}`] ?? words.word[`${tag}-mark`] ?? word(tag);

function filters(tiles, chosen) {
  const narrows = (tag) => chosen.includes(tag) || !tiles.every(({ shows }) => shows.includes(tag));
  const isCount = (tag) => Number(`shows-${tag}` in words.page);
  const tags = [...new Set(tiles.flatMap(({ shows }) => shows))].filter(narrows);
  tags.sort((a, b) => isCount(b) - isCount(a) || a.localeCompare(b));
  const toggle = (tag) => look({ ...session.focus, showing: chosen.includes(tag) ? chosen.filter((other) => other !== tag) : [...chosen, tag] });
  const chip = (tag) => button(named(tag), () => toggle(tag), { "aria-pressed": chosen.includes(tag), "data-key": tag, "data-shows": tag });
  return h("div", { class: "chips", role: "group", "aria-label": say("narrow") }, tags.map(chip));
}

export function palette(lay) {
  const { view, focus } = session.shown;
  const { tiles, first, outlook } = view.panel;
  const { document } = session.table;
  const [at, chosen] = [first ? [0, 0] : focus.at, focus.showing ?? []];
  const shown = tiles.filter(({ shows }) => chosen.every((tag) => shows.includes(tag)));
  const one = (tile) => {
    const key = `${tile.tile}/${tile.rotation}`;
    return pictureButton(tile.label, face(tile.svg), () => lay(at, tile), { class: null, "data-key": key, "data-tile": key });
  };
  const unnamed = !isGame(document) && !first && !chosen.length &&
    pictureButton(say("face-down"), "?", () => lay(at, { tile: "?", rotation: 0 }), { class: "face-down", "data-key": "?", "data-tile": "?/0" });
  const question = first ? "first" : !tiles.length ? "none-fit" : focus.change && !isGame(document) ? "which-instead" : "which";
  const isLong = tiles.length > AT_A_GLANCE;
  return [
    first && h("div", { class: "head" }, hint(say("first")), photoButton("from-photo")),
    h("div", { class: "head" }, crop(at), isLong ? filters(shown, chosen) : h("p", { class: "verdict" }, say(question)), !first && closer()),
    h("div", { class: "palette", role: "group", "aria-label": say(question) }, shown.map(one), unnamed),
    !focus.every && !first && row(action("not-listed", () => look({ ...session.focus, every: true }))),
    [...outlook, !view.panel.gardens && say("gardens"), (first || focus.every) && say("more-tiles")].map(hint),
  ];
}
