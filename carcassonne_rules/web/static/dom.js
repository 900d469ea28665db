// Building the page. Text only ever goes in as text.

export const $ = (selector) => document.querySelector(selector);

export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

export const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

// A drawing from the server, read as XML.
export function drawing(text) {
  const svg = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  return document.adoptNode(svg);
}

// The same inside a control that has its own label.
export function ornament(text) {
  const svg = drawing(text);
  svg.setAttribute("aria-hidden", "true");
  return svg;
}

// A tile turns with the view, so that it looks as it does from the player's seat.
export const face = (text) => h("span", { class: "face" }, ornament(text));

export const button = (label, onclick, more = {}) => h("button", { onclick, ...more }, label);

export function pictureButton(label, picture, onclick, more = {}) {
  return h("button", { class: "picture", "aria-label": label, title: label, onclick, ...more }, picture);
}

export const setting = (label, control) => h("label", { class: "setting" }, label, control);

export function select(options, chosen, onchange, more = {}) {
  const items = options.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
  return h("select", { onchange: (event) => onchange(event.target.value), ...more }, items);
}

export function numberInput(value, onchange, more = {}) {
  const changed = (event) => onchange(Number(event.target.value));
  return h("input", { type: "number", inputmode: "numeric", min: 0, value, onchange: changed, ...more });
}
