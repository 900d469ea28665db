// From a chosen photograph to a new table: the wait, a failure, and corners given by hand.

import { action, button, glyph, hint, row } from "./controls.js";
import { isBlank, rename } from "./documents.js";
import { $, art, h } from "./dom.js";
import { askAboutPhoto, isLocal, NoAnswer, Refused } from "./engine.js";
import { decoded, jpegOf, keepPhoto, Unreadable } from "./photograph.js";
import { open, session, tell } from "./session.js";
import { newTable } from "./shelf.js";
import { say } from "./words.js";

/**
 * The photograph in hand. While it is read there is a way to `stop`; after a failure, `lines` say
 * why. `corners` are those that the user has marked.
 * @type {{canvas?: HTMLCanvasElement, address?: string, stop?: AbortController, lines?: string[],
 *   corners?: number[][], mayRetry?: boolean} | null}
 */
let inHand = null;

export const isReadingPhoto = () => Boolean(inHand?.stop);
export const hasPhotoInHand = () => Boolean(inHand);

function putDown() {
  inHand?.stop?.abort();
  if (inHand?.address) URL.revokeObjectURL(inHand.address);
  inHand = null;
  session.draw();
}

/** A table that was only set up says who plays and with what. Of any other, only its options hold. */
function setUp(board, before) {
  const { rules, colours = {}, players } = before;
  if (rules) board.rules = { ...rules, ...board.rules };
  if (!isBlank(before)) return board;
  const known = session.shown?.view.players ?? [];
  for (const { name, colour } of players.join() === "red,blue" && !before.colours ? [] : known) {
    if (name !== colour && board.players.includes(name)) continue;
    const isSeen = board.players.includes(colour);
    if (isSeen) rename(board, colour, name);
    else board.players.push(name);
    if (name !== colour || name in colours) board.colours = { ...board.colours, [name]: colour };
  }
  const isIdle = (name) => !players.includes(name) && !board.figures.some(({ player }) => player === name);
  for (const name of board.players.filter(isIdle)) {
    if (board.players.length > 2) board.players = board.players.filter((other) => other !== name);
  }
  board.scores = {};
  return board;
}

async function read(held, file = null) {
  const stop = new AbortController();
  const { document: before } = session.table;
  const query = { page: "1", expansions: isBlank(before) ? (before.expansions ?? []).join() : "", corners: (held.corners ?? []).join() };
  inHand = Object.assign(held, { stop, lines: undefined, corners: undefined, mayRetry: false });
  session.tab = "table";
  session.draw();
  try {
    held.canvas ??= await decoded(file);
    const jpeg = await jpegOf(held.canvas);
    held.address ??= URL.createObjectURL(jpeg);
    session.draw();
    const reading = await askAboutPhoto(held.canvas, jpeg, query, stop);
    if (!reading.board) throw new Refused(reading.findings.map(({ message }) => message));
    const table = newTable(setUp(reading.board, before));
    await keepPhoto(table.id, held.canvas, reading);
    if (inHand !== held) return;
    putDown();
    open(table, { isNew: true });
    if (reading.findings.length) tell({ lines: reading.findings.map(({ message }) => message), fades: true });
  } catch (error) {
    if (error instanceof Unreadable) held.lines = [say(error.message)];
    else if (error instanceof Refused) held.lines = error.messages;
    else if (error instanceof NoAnswer) Object.assign(held, { lines: [say(isLocal ? "photo-no-reader" : "no-answer")], mayRetry: true });
    else throw error;
  } finally {
    if (held.stop === stop) held.stop = undefined;
    session.draw();
  }
}

export function watchForPhoto() {
  const input = /** @type {HTMLInputElement} */ ($("#photo"));
  input.addEventListener("change", () => {
    const [file] = input.files;
    input.value = "";
    if (!file) return;
    putDown();
    read({}, file);
  });
}

export const photoButton = (id, key = "from-photo") =>
  button([glyph("camera"), say(key)], () => $("#photo").click(), { id, class: "with-icon camera" });

function marked() {
  const { canvas: { width, height }, address, corners = [] } = inHand;
  const radius = Math.max(width, height) / 60;
  const dots = corners.map(([x, y]) => `<circle cx="${x}" cy="${y}" r="${radius}"/>`).join("");
  const image = `<image href="${address}" width="${width}" height="${height}"/>`;
  return art(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${image}${dots}</svg>`, "whole-photo");
}

function markCorner({ clientX, clientY }) {
  const svg = /** @type {SVGSVGElement} */ (/** @type {Element} */ ($("#photo-in-hand svg")));
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());
  const { corners, canvas } = inHand;
  const isNew = corners?.every((corner) => Math.hypot(corner[0] - x, corner[1] - y) > canvas.width / 50);
  if (!isNew || x < 0 || y < 0 || x > canvas.width || y > canvas.height) return;
  corners.push([Math.round(x), Math.round(y)]);
  if (corners.length === 4) read(inHand);
  else session.draw();
}

/** What takes the table's place while a photograph is in hand. */
export const photoInHand = () =>
  inHand?.address && h("div", { id: "photo-in-hand", class: inHand.stop && "reading", onclick: markCorner }, marked());

export function photoInHandPanel() {
  const { stop, lines, corners, canvas, mayRetry } = inHand;
  const cancel = action("cancel", putDown);
  const mark = () => {
    inHand.corners = [];
    session.draw();
  };
  if (stop) return [h("p", { class: "verdict" }, say("photo-reading")), hint(say(isLocal ? "photo-stays" : "photo-stays-served")), cancel];
  if (corners) return [h("p", { class: "verdict" }, say("photo-corners", { number: corners.length + 1 })), hint(say("photo-corners-hint")), row(action("start-again", mark), cancel)];
  return [
    h("div", { class: "fault", role: "alert" }, lines.map((line) => h("p", {}, line))),
    row(mayRetry && action("retry", () => read(inHand), { id: "read-again" }), photoButton("another-photo", "another-photo"),
      canvas && !mayRetry && action("mark-corners", mark), action("by-hand", putDown)),
  ];
}
