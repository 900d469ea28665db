// A finger that taps twice must not act on what the first tap has brought under it.

import { $ } from "./dom.js";

const AFTER_TAP = 450; // milliseconds
const AFTER_REMOVAL = 1200; // the next thing to be removed has taken its place
const AFTER_ANSWER = 250;
const EXEMPT = "input, select, summary, [data-repeats]";

const shield = $("#shield");
let timer;
let isPending = false;

function hold(time) {
  clearTimeout(timer);
  shield.hidden = false;
  timer = setTimeout(() => (shield.hidden = true), time);
}

let until = 0;
addEventListener("click", (event) => {
  const { target, detail, clientX, clientY } = event;
  if (target === shield) return event.stopPropagation();
  if (!detail || !(target instanceof Element) || target.closest(EXEMPT) || !target.closest("button, #table")) return undefined;
  shield.style.translate = `${clientX}px ${clientY}px`;
  const time = target.closest("[data-removes]") ? AFTER_REMOVAL : AFTER_TAP;
  [until, isPending] = [performance.now() + time, true];
  return hold(time);
}, true);

/** Call this when the answer to a tap is on the screen: a slow one is as new as a quick one. */
export function answered() {
  const left = until - performance.now();
  if (isPending && left > -2000) hold(Math.max(left, AFTER_ANSWER));
  isPending = false;
}
