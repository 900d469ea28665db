// What the page itself marks on the table: the dragon's trail, and tiles that it asks or speaks about.

import { $ } from "./dom.js";

const STEPS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };

const cellAt = (at) => $(`#table [data-at="${at}"]`);
export const beyond = (at, side) => at.map((value, axis) => value + STEPS[side][axis]);

function shape(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return element;
}

export function drawMarks({ gardens, panel, findings, valid }, doubtful) {
  const steps = panel.kind === "walk" ? panel.steps.map((side) => beyond(panel.at, side)) : [];
  const moves = panel.moves?.map(({ move }) => move.at) ?? [];
  for (const at of [...gardens, ...steps, ...moves, ...doubtful]) cellAt(at)?.classList.add("asked");
  for (const { at, severity, slip } of findings) {
    if (!valid && severity === "error") cellAt(at)?.classList.add("faulty");
    else if (severity === "warning" && !slip && panel.kind === "idle") cellAt(at)?.classList.add("doubted");
  }
  panel.trail?.slice(0, -1).forEach((at, step) => {
    const print = shape("g", { class: "trail", transform: "translate(50 50)" });
    print.append(shape("circle", { r: step ? 17 : 8 }), shape("text", { y: 8, class: "upright" }, step ? String(step) : ""));
    cellAt(at)?.append(print);
  });
}
