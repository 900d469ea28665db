// Building the page. Text only ever goes in as text, and a redraw changes elements in place.

/** @typedef {Record<string, any>} Attributes */

const EVENTS = ["click", "input", "change", "keydown", "focusin", "focusout"];
/** @type {WeakMap<EventTarget, Record<string, Function>>} */
const handlers = new WeakMap();
/** @type {WeakMap<Node, string>} */
const drawings = new WeakMap();

/** @returns {HTMLElement} */
export const $ = (selector) => document.querySelector(selector);

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** @param {string} tag @param {Attributes} attributes @returns {HTMLElement} */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  const own = {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) own[name.slice(2)] = value;
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, String(value));
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  handlers.set(element, own);
  element.append(...present(children));
  return element;
}

for (const type of EVENTS) {
  document.addEventListener(type, (event) => {
    for (const element of event.composedPath()) handlers.get(element)?.[type]?.(event);
  });
}

/** Reads a drawing from the referee as XML. @returns {any} */
export function drawing(text) {
  return document.adoptNode(new DOMParser().parseFromString(text, "image/svg+xml").documentElement);
}

/** A drawing inside something that has its own label. It is read only if it is not there yet. */
export function art(text, kind = "icon") {
  const holder = h("span", { class: kind, "aria-hidden": true, "data-art": true });
  drawings.set(holder, text);
  return holder;
}

function paint(holder) {
  holder.replaceChildren(drawing(drawings.get(holder)));
}

const keyOf = (node) => node.id || node.dataset?.key;

/** Makes a parent's children like these. The field in use is neither replaced nor written to. */
export function patch(parent, ...children) {
  const fresh = present(children).map((child) => (child instanceof Node ? child : new Text(child)));
  const spare = new Set(parent.childNodes);
  const keyed = new Map([...spare].filter(keyOf).map((node) => [keyOf(node), node]));
  const active = document.activeElement;
  const inUse = active?.id && [...spare].find((node) => node.contains(active));
  const holdsActive = (node) => node.id === active.id || node.querySelector?.(`[id="${active.id}"]`);
  const heir = inUse && fresh.find(holdsActive);

  const matches = fresh.map((node) => {
    const unkeyed = () => [...spare].find((old) => !keyOf(old) && old.nodeName === node.nodeName && !(heir && old === inUse));
    const match = node === heir ? inUse : keyOf(node) ? keyed.get(keyOf(node)) : unkeyed();
    return match?.nodeName === node.nodeName && spare.delete(match) ? match : null;
  });
  for (const node of spare) node.remove();

  let next = parent.firstChild;
  fresh.forEach((node, index) => {
    const kept = matches[index];
    if (kept) morph(kept, node);
    else if (node instanceof Element) [node, ...node.querySelectorAll("[data-art]")].filter((one) => drawings.has(one)).forEach(paint);
    if (kept === next && kept) next = next.nextSibling;
    else parent.insertBefore(kept ?? node, next);
  });
}

function morph(old, fresh) {
  if (old instanceof Text) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  const chosen = fresh.value; // of a list, whose options are about to move
  const isUsers = (name) => name === "open"; // they opened or closed it
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name) && !isUsers(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    const isTyped = name === "value" && old === document.activeElement;
    if (old.getAttribute(name) !== value && !isUsers(name) && !isTyped) old.setAttribute(name, value);
  }
  handlers.set(old, handlers.get(fresh));
  if (!drawings.has(fresh)) {
    drawings.delete(old);
    patch(old, [...fresh.childNodes]);
  } else if (drawings.get(old) !== drawings.get(fresh)) {
    drawings.set(old, drawings.get(fresh));
    paint(old);
  }
  if (old instanceof HTMLSelectElement) old.value = chosen;
  if (old instanceof HTMLInputElement && old.type !== "file") {
    old.checked = fresh.checked;
    if (old !== document.activeElement || old.type === "range") old.value = chosen;
  }
}
