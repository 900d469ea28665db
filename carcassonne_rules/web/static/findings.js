// The referee's answers and objections, as the panel shows them.

import { action, button, hint, REMOVES, row, tool } from "./controls.js";
import { isSameSetup, letStand, sameCell } from "./documents.js";
import { h } from "./dom.js";
import { lookUp } from "./rules-tab.js";
import { edit, look, session, undo } from "./session.js";
import { changeTurn, passOnInOrder, removeTurn } from "./turn-panels.js";
import { say } from "./words.js";

export const closer = () => tool("back", "close", () => look({ turn: session.focus.turn }));

/** Who gets what, and the sum. Nothing comes before it. */
export function answer({ verdict, sums, may_continue, slip }) {
  const tags = [may_continue && "mark-doubt", slip && "mark-slip", session.table.document.scanned && "mark-scanned"].map((key) => key && h("span", { class: "tag" }, say(key)));
  const text = h("div", {}, h("p", { class: "verdict" }, verdict), h("p", { class: "sum" }, sums.join("; "), " ", tags));
  return h("div", { id: "answer", class: "head" }, text, closer());
}

export function reasons({ reasons, rule }) {
  return h("div", { class: "reasons" }, h("h2", {}, say("why")), reasons.map((text) => h("p", {}, text)), action("rule", () => lookUp(rule)));
}

function show(at) {
  session.tab = "table";
  look({ at });
}

/** Offers to take back a change of set-up after which the table has no score. */
function sinceSetup() {
  const { document, past } = session.table;
  return past.length > 0 && !isSameSetup(past.at(-1), document) &&
    h("div", { class: "banner", "data-key": "since-setup" }, h("span", {}, say("since-setup")), action("undo-setup", undo));
}

/** The first fault that keeps the table from a score, with its ways on. */
export function faults() {
  const { view, focus } = session.shown;
  if (view.valid || !view.findings.length) return view.gardens.length > 0 && h("p", { class: "warning" }, say("which-gardens"));
  const fault = view.findings.find(({ at }) => sameCell(at, focus.at)) ?? view.findings[0];
  const { message, slip, entry, at, turn, code } = fault;
  const index = entry[0] === "turns" ? entry[1] : null;
  const others = view.findings.length - 1;
  const later = index === null ? 0 : view.turns - index - 1;
  const alike = view.out_of_order.includes(index) ? view.out_of_order.map((one) => ["turns", one]) : [entry];
  const stand = () => edit((document) => alike.forEach((one) => letStand(document, one)));
  return [sinceSetup(), h("div", { class: "fault", role: "alert" },
    h("p", {}, turn && `${say("at-turn", { turn })} `, h("b", {}, message), " ", others ? say("more-faults", { number: others }) : say("no-score"),
      later > 0 && [others ? ". " : " ", say("later-kept", { number: later })]),
    row(
      slip && button(alike.length > 1 ? say("keep-order", { number: alike.length }) : say("let-stand"), stand, { id: "let-stand", class: "primary" }),
      code === "wrong-player" && action("reorder", () => passOnInOrder(index)),
      index !== null && button(say("change-turn"), () => changeTurn(index), { id: "mend-turn" }),
      index !== null && button(say("remove-turn"), () => removeTurn(index), { id: "drop-turn", ...REMOVES }),
      index === null && at && !sameCell(at, focus.at) && action("show-me", () => show(at)),
    ))];
}

/** What is doubtful in a table that has a score. */
export function warnings() {
  const { valid, findings } = session.shown.view;
  const said = valid ? findings.filter(({ severity }) => severity === "warning") : [];
  const lines = said.map(({ message, turn }) => (turn ? `${say("at-turn", { turn })} ${message}` : message));
  return [...new Set(lines)].map((line) => {
    const times = lines.filter((other) => other === line).length;
    return hint(times > 1 ? `${line} (×${times})` : line);
  });
}
