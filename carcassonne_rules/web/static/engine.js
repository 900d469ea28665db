// The referee: a server, or the same Python in this browser.

import { $ } from "./dom.js";
import { say, words } from "./words.js";

const PATIENCE = 10_000; // milliseconds for an answer
const PATIENCE_AT_START = 120_000; // a first visit may have megabytes to fetch
const IN_BROWSER = "./in-browser.js"; // only a site has it

const local = $('meta[name="engine"]').getAttribute("content") === "browser" ? import(IN_BROWSER) : null;
export const isLocal = Boolean(local);

/** The referee has answered, with findings. */
export class Refused extends Error {
  constructor(messages) {
    super(messages.join("\n"));
    this.messages = messages;
  }
}

export class NoAnswer extends Error {}

export const startEngine = async (onUpdate) => (await local)?.start(onUpdate);
export const worksOffline = async () => Boolean(await (await local)?.isOffline());

async function fromServer(route, query, body, stop = new AbortController(), patience = PATIENCE) {
  const timer = setTimeout(() => stop.abort(), patience);
  try {
    const method = body === undefined ? "GET" : "POST";
    const response = await fetch(`api/${route}?${new URLSearchParams(query)}`, { method, body, signal: stop.signal });
    return { status: response.status, text: await response.text() };
  } finally {
    clearTimeout(timer);
  }
}

async function fromWorker(route, query, body) {
  const engine = await local;
  let timer;
  const hung = new Promise((_, reject) => {
    timer = setTimeout(() => {
      reject(new NoAnswer());
      engine.restart();
    }, engine.isUp() ? PATIENCE : PATIENCE_AT_START);
  });
  return Promise.race([engine.call(route, query, body), hung]).finally(() => clearTimeout(timer));
}

/** Returns a route's answer. Throws Refused or NoAnswer. */
export const ask = (route, body = undefined, query = {}) =>
  answerIn((local ? fromWorker : fromServer)(route, { lang: words.lang, ...query }, body));

/** As `ask`, for a photograph. A server gets it as a JPEG; a worker, which cannot decode one, as pixels. */
export async function askAboutPhoto(canvas, jpeg, asked, stop) {
  const [query, engine] = [{ lang: words.lang, ...asked }, await local];
  if (stop.signal.aborted) throw new NoAnswer();
  if (!engine) return answerIn(fromServer("scan", query, jpeg, stop, PATIENCE_AT_START));
  if (!engine.readsPhotos()) throw new Refused([say("photo-not-built")]);
  const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const timer = setTimeout(() => stop.abort(), 2 * PATIENCE_AT_START);
  return answerIn(engine.scan({ ...query, width: String(width) }, data, stop.signal)).finally(() => clearTimeout(timer));
}

async function answerIn(coming) {
  let status, answer;
  try {
    const response = await coming;
    [status, answer] = [response.status, JSON.parse(response.text)];
  } catch {
    throw new NoAnswer();
  }
  if (status === 200) return answer;
  if (!Array.isArray(answer.findings)) throw new NoAnswer();
  throw new Refused(answer.findings.filter((finding) => finding.severity === "error").map(located));
}

function located({ line, turn, message }) {
  return [line && say("line", { line }), turn && say("at-turn", { turn }), message].filter(Boolean).join(" ");
}
