// Every change goes to the server first, and is kept only if the server can show it.

import { ask, Refused, say, words } from "./api.js";
import { $, button, h } from "./dom.js";
import { remember, sheet, store } from "./store.js";

// `focus` is what is being looked at: at, spot, change, every, turn, draft, replacing, compare.
export const session = { view: null, focus: {}, tab: "tile", draw: () => {} };

let queue = Promise.resolve();
let waiting = 0;

export const isBusy = () => waiting > 0;

export function notify(messages) {
  const close = button(words.page.dismiss ?? "×", () => notify([]));
  $("#notice").replaceChildren(...(messages.length ? [close, ...messages.map((text) => h("p", {}, text))] : []));
}

// Runs jobs one after another, so that quick taps keep their order.
export function inTurn(job) {
  waiting += 1;
  document.body.setAttribute("aria-busy", "true");
  queue = queue.then(job).catch((error) => {
    if (!(error instanceof Refused)) return reportError(error);
    if (session.view) session.draw(); // puts back any control that was changed
    notify(error.messages);
  });
  return queue.then(() => {
    waiting -= 1;
    document.body.setAttribute("aria-busy", String(waiting > 0));
  });
}

export function request(document, focus) {
  const { replacing, ...asked } = focus;
  return { document, ...asked };
}

// Shows a document. `keep` runs once the server has accepted it.
export async function show(document, focus, keep = () => {}) {
  if (document.tiles?.length === 0) focus = { at: [0, 0], every: focus.every };
  const view = await ask("view", request(document, focus));
  keep();
  Object.assign(session, { view, focus });
  store.draft = focus.draft ? focus : null;
  notify(remember() ? [] : [say("no-storage")]);
  session.draw();
}

export function commit(document, focus, mode = store.mode) {
  return show(document, focus, () => {
    store.mode = mode;
    sheet().past.push(sheet().document);
    Object.assign(sheet(), { document, future: [] });
  });
}

export const look = (focus) => inTurn(() => show(sheet().document, focus));

export function edit(change, focus) {
  return inTurn(() => {
    const document = structuredClone(sheet().document);
    change(document);
    const { at, spot, compare } = session.focus;
    return commit(document, focus ?? { at, spot, compare });
  });
}

export function travel(from, to) {
  return inTurn(async () => {
    if (session.focus.draft && from === "past") return show(sheet().document, {});
    if (!sheet()[from].length) return;
    await show(sheet()[from].at(-1), {}, () => {
      sheet()[to].push(sheet().document);
      sheet().document = sheet()[from].pop();
    });
  });
}

export const sameCell = (a, b) => Boolean(a && b) && a[0] === b[0] && a[1] === b[1];
