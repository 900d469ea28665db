// The File tab: open, save, the picture, and a link that carries the table.

import { ask, Refused, say } from "./api.js";
import { $, button, h } from "./dom.js";
import { commit, inTurn, request, session } from "./session.js";
import { blank, sheet, store } from "./store.js";
import { follow } from "./table.js";

const LARGEST = 5_000_000; // bytes, as on the server

// What was on the table stays one Undo away.
async function open(content, query) {
  const { document } = await ask("open", content, query);
  const { next, ...begun } = document.unfinished ?? {};
  const focus = begun.at ? { at: begun.at, draft: { ...begun, chosen: next !== "action" } } : {};
  if (begun.at) delete document.unfinished;
  session.tab = "tile";
  await commit(document, focus, "turns" in document ? "game" : "board");
  follow(1);
}

// The table with the turn in the making, unless that is an earlier one being changed.
function whole() {
  const { draft: { chosen, ...begun } = {}, replacing } = session.focus;
  const unfinished = { ...begun, next: chosen ? "dragon" : "action" };
  return begun.at && !replacing ? { ...sheet().document, unfinished } : sheet().document;
}

function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function save(format) {
  const { text } = await ask("save", whole(), { format });
  download(`carcassonne-${store.mode}.${format}`, `application/${format}`, text);
}

async function savePicture() {
  const { svg } = await ask("picture", request(sheet().document, session.focus));
  download("carcassonne.svg", "image/svg+xml", svg);
}

// The table rides after the #, which a browser never sends to a server.
async function makeLink() {
  const packed = new Blob([JSON.stringify(whole())]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const value = `${location.origin}${location.pathname}#t=${text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  const input = h("input", { id: "link", readonly: true, value });
  $("#link-place").replaceChildren(h("label", {}, say("link-label"), input));
  input.select();
  navigator.clipboard?.writeText(value).catch(() => {}); // the selected text serves without it
}

async function unpacked(text) {
  const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  for (let size = 0; size <= LARGEST; size += chunks.at(-1).length) {
    const { value, done } = await reader.read();
    if (done) break;
    chunks.push(value);
  }
  return new Blob(chunks);
}

export async function openLink() {
  if (!location.hash.startsWith("#t=")) return;
  const content = await unpacked(location.hash.slice(3)).catch(() => null);
  history.replaceState(null, "", location.pathname);
  if (!content) throw new Refused([say("bad-link")]);
  await open(content);
}

export function fileTab() {
  const chosen = ({ target: { files: [file] } }) => file && inTurn(() => open(file.slice(0, LARGEST + 1)));
  const input = h("input", { type: "file", id: "file", hidden: true, onchange: chosen });
  const job = (key, work) => button(say(key), () => inTurn(work), { id: key === "link" ? "make-link" : key });
  const clear = () => {
    session.tab = "tile";
    follow();
    return commit(blank(store.mode, sheet().document), {});
  };
  return h(
    "div",
    { class: "stack" },
    h("div", { id: "link-place" }, h("span", { class: "dim" }, say("kept"))),
    input,
    h("div", { class: "choices files" },
      button(say("open"), () => input.click()),
      job("link", makeLink),
      job("save", () => save("yaml")),
      job("save-json", () => save("json")),
      job("picture", savePicture),
      store.mode === "game" && job("as-board", () => open(sheet().document, { as: "board" })),
    ),
    job("clear", clear),
  );
}
