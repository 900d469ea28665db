// The table on the screen: pan, zoom and turn, and taps and keys on its cells.

import { $, drawing } from "./dom.js";

const SMALLEST = 38; // pixels a cell, when the page chooses: less is too small for a thumb
const BUTTONS = 50; // pixels that the camera's buttons take on the right
const STEPS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

const frame = $("#table");
const camera = { x: 0.5, y: 0.5, scale: 80, turn: 0, follows: true, whole: false };
let world, origin, cells, selected;
let cursor = [0, 0];

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const cellOf = (element) => element.dataset.at.split(",").map(Number);
const elementAt = (cell) => cell && frame.querySelector(`[data-at="${cell}"]`);

// From the screen's directions to the table's.
function onTable([x, y]) {
  for (let quarter = 0; quarter < camera.turn; quarter += 1) [x, y] = [y, -x];
  return [x, y];
}

const room = () => [frame.clientWidth - BUTTONS, frame.clientHeight];

function aim() {
  if (!world) return;
  const [width, height] = room();
  const shift = [origin[0] - camera.x, origin[1] - camera.y].map((cells) => cells * 100);
  const moves = `translate(${width / 2} ${height / 2}) rotate(${camera.turn * 90})`;
  world.setAttribute("transform", `${moves} scale(${camera.scale / 100}) translate(${shift})`);
}

// Shows as much as fits, and in any case one cell with its neighbours.
function frameCells(keep) {
  const smallest = camera.whole ? 1 : SMALLEST;
  const span = onTable(room()).map(Math.abs);
  const ends = [0, 1].map((axis) => {
    const values = cells.map((cell) => cell[axis]);
    return [Math.min(...values), Math.max(...values) + 1];
  });
  if (camera.follows) {
    camera.scale = clamp(Math.min(...ends.map(([low, high], axis) => span[axis] / (high - low + 0.3))), smallest, 120);
  }
  ["x", "y"].forEach((name, axis) => {
    const half = span[axis] / camera.scale / 2;
    const [low, high] = ends[axis];
    const margin = camera.follows ? Math.min(1, Math.max(0, half - 0.5)) : 0;
    if (keep) camera[name] = clamp(camera[name], keep[axis] + 1 + margin - half, keep[axis] - margin + half);
    if (camera.follows) camera[name] = high - low <= 2 * half ? (low + high) / 2 : clamp(camera[name], low + half, high - half);
  });
  aim();
}

// Touches only what differs: a tap changes a few tiles, and laying out all of them is slow.
function update(parent, source) {
  const [old, fresh] = [[...parent.children], [...source.children]];
  fresh.forEach((child, index) => {
    if (!old[index]) parent.append(child);
    else if (child.tagName === "defs") update(old[index], child);
    else if (!child.isEqualNode(old[index])) old[index].replaceWith(child);
  });
  for (const child of old.slice(fresh.length)) child.remove();
}

export function drawTable(text, at, isAnother) {
  if (isAnother) Object.assign(camera, { follows: true, whole: false });
  const svg = drawing(text);
  origin = svg.dataset.origin.split(",").map(Number);
  world ??= frame.appendChild(svg.cloneNode()).appendChild(document.createElementNS(svg.namespaceURI, "g"));
  update(world, svg);
  cells = [...frame.querySelectorAll("[data-at]")].map(cellOf);
  selected = at;
  elementAt(at)?.classList.add("selected");
  moveCursor(at ?? (elementAt(cursor) ? cursor : cells[0]));
  frameCells(at);
}

function moveCursor(cell) {
  frame.querySelector(".cursor")?.classList.remove("cursor");
  cursor = cell;
  elementAt(cell)?.classList.add("cursor");
}

export function zoom(factor, [x, y] = [0, 0]) {
  const scale = clamp(camera.scale * factor, 6, 320);
  const [dx, dy] = onTable([x, y]).map((pixels) => pixels / camera.scale - pixels / scale);
  Object.assign(camera, { x: camera.x + dx, y: camera.y + dy, scale, follows: false, whole: false });
  aim();
}

function pan(pixels) {
  const [dx, dy] = onTable(pixels);
  camera.x -= dx / camera.scale;
  camera.y -= dy / camera.scale;
  aim();
}

function fromMiddle(x, y) {
  const { left, top } = frame.getBoundingClientRect();
  return [x - left - room()[0] / 2, y - top - room()[1] / 2];
}

export function turnView(turn) {
  camera.turn = turn;
  document.body.style.setProperty("--turn", `${turn * 90}deg`);
  if (world) frameCells(selected);
}

export const isWhole = () => camera.whole;

export function showWhole(whole) {
  Object.assign(camera, { follows: true, whole });
  if (world) frameCells(selected);
}

function watchPointers(onTap) {
  const fingers = new Map();
  let start, dragged;
  frame.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, [event.clientX, event.clientY]);
    start = [event.clientX, event.clientY];
    dragged = fingers.size > 1;
  });
  addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
    if (!fingers.has(pointerId)) return;
    dragged ||= Math.hypot(x - start[0], y - start[1]) > 8;
    if (!dragged) return;
    const [oldX, oldY] = fingers.get(pointerId);
    const other = [...fingers].find(([id]) => id !== pointerId)?.[1];
    fingers.set(pointerId, [x, y]);
    if (!other) return pan([x - oldX, y - oldY]);
    const apart = (a, b) => Math.max(1, Math.hypot(a - other[0], b - other[1]));
    zoom(apart(x, y) / apart(oldX, oldY), fromMiddle(...other));
  });
  for (const name of ["pointerup", "pointercancel"]) addEventListener(name, (event) => fingers.delete(event.pointerId));
  frame.addEventListener("click", ({ target, clientX, clientY }) => {
    if (dragged) return void (dragged = false);
    const cell = target.closest("[data-at]");
    const [dx, dy] = onTable(fromMiddle(clientX, clientY)).map((pixels) => pixels / camera.scale);
    onTap(cell ? cellOf(cell) : [Math.floor(camera.x + dx), Math.floor(camera.y + dy)], target.dataset.spot, false);
  });
  frame.addEventListener("wheel", (event) => {
    event.preventDefault();
    zoom(event.deltaY < 0 ? 1.15 : 1 / 1.15, fromMiddle(event.clientX, event.clientY));
  }, { passive: false });
}

function watchKeys(onTap) {
  frame.addEventListener("keydown", (event) => {
    if (event.key in STEPS) {
      const [dx, dy] = onTable(STEPS[event.key]);
      const ahead = cells.filter(([x, y]) => Math.sign(x - cursor[0]) === dx + 0 && Math.sign(y - cursor[1]) === dy + 0);
      const far = ([x, y]) => Math.abs(x - cursor[0]) + Math.abs(y - cursor[1]);
      moveCursor(ahead.sort((a, b) => far(a) - far(b))[0] ?? cursor);
      $("#cursor").textContent = elementAt(cursor)?.getAttribute("aria-label") ?? "";
      frameCells(cursor);
    } else if (event.key === "Enter" || event.key === " ") onTap(cursor, undefined, true);
    else return;
    event.preventDefault();
  });
}

export function watchTable(onTap) {
  watchPointers(onTap);
  watchKeys(onTap);
  new ResizeObserver(() => world && frameCells(selected)).observe(frame);
}
