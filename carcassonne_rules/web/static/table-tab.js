// The Table tab: the answer for what is selected, and what can be done there.

import { boardIdle, boardTile, layOnBoard, moveFigure } from "./board-panels.js";
import { action, hint } from "./controls.js";
import { isGame, sameCell } from "./documents.js";
import { $, h } from "./dom.js";
import { answer, faults, reasons } from "./findings.js";
import { gameIdle, gameTile, slider } from "./game-panels.js";
import { beyond } from "./marks.js";
import { palette } from "./palette.js";
import { checkTable, checkTile, isUnconfirmed } from "./photo-panels.js";
import { hasPhotoInHand, photoInHandPanel } from "./photo-reading.js";
import { isCurrent, look, session } from "./session.js";
import { actionsPanel, banner, moveWagon, refusedPanel, startTurn, step, wagonsPanel, walkPanel } from "./turn-panels.js";
import { say } from "./words.js";

export async function tapped(at, spot, byKeyboard) {
  const { table, shown, focus } = session;
  const panel = isCurrent() ? shown.view.panel : null;
  const isOnTable = Boolean($(`#table [data-at="${at}"]`));
  session.tab = "table";
  if (focus.moving) {
    if (spot) moveFigure(focus.moving, at, spot);
  } else if (focus.draft?.chosen) {
    const side = panel?.steps?.find((side) => sameCell(beyond(panel.at, side), at));
    const there = panel?.moves?.filter(({ move }) => sameCell(move.at, at)) ?? [];
    const way = there.length === 1 ? there[0] : there.find(({ move }) => move.spot === spot);
    if (side) step(side);
    else if (way) moveWagon(way);
  } else if (focus.draft) await look({ ...focus, at });
  else if (!isGame(table.document)) await look({ at, spot });
  else {
    const { turn, editing, change } = focus;
    const isUndrawn = Boolean($(`#table .faulty[data-at="${at}"]:not(:has(use))`)); // no new turn can go there
    await look({ turn, editing, change, ...(isOnTable && !isUndrawn && { at, spot }) });
  }
  if (byKeyboard) $("#panel :is(.palette, .figures, .choices) button")?.focus();
}

export function tableTab() {
  if (hasPhotoInHand()) return photoInHandPanel();
  if (!session.shown) return !session.silent && hint(say("starting"));
  const { view, focus, isRecalled } = session.shown;
  if (isRecalled) return hint(say("starting"));
  if (!view.table) {
    return h("div", { class: "fault" }, h("p", { class: "verdict" }, say("cannot-show")), view.findings.map(({ message }) => h("p", {}, message)));
  }
  const { panel } = view;
  const inGame = view.turns !== null;
  const panels = {
    idle: () => [inGame && !focus.editing && slider(), faults(), inGame ? gameIdle() : boardIdle()],
    empty: () => [inGame && banner(), palette(inGame ? startTurn : layOnBoard)],
    tile: () => (focus.moving ? [h("p", { class: "verdict" }, say("hint-move")), action("cancel", () => look({}))] : (inGame ? gameTile : boardTile)()),
    award: () => [answer(panel.answer), reasons(panel.answer)],
    actions: actionsPanel,
    walk: walkPanel,
    wagons: wagonsPanel,
    refused: refusedPanel,
  };
  if (isUnconfirmed() && panel.kind === "idle") return checkTable();
  if (isUnconfirmed() && panel.kind === "tile" && !focus.moving) return checkTile();
  return panels[panel.kind]();
}
