// The server, and the words that it supplies.

export const words = { lang: "", page: {}, word: {} };

export class Refused extends Error {
  constructor(messages) {
    super(messages.join("\n"));
    this.messages = messages;
  }
}

export async function ask(route, body, query = {}) {
  const address = `api/${route}?${new URLSearchParams({ lang: words.lang, ...query })}`;
  const content = body instanceof Blob ? body : JSON.stringify(body);
  let response, answer;
  try {
    response = await fetch(address, body === undefined ? {} : { method: "POST", body: content });
    answer = await response.json();
  } catch {
    throw new Refused([words.page.offline ?? "The server does not answer. 伺服器沒有回應。"]);
  }
  if (response.ok) return answer;
  const faults = answer.findings.filter((finding) => finding.severity === "error");
  throw new Refused(faults.map(located));
}

function located({ line, turn, message }) {
  return [line && say("line", { line }), turn && say("at-turn", { turn }), message].filter(Boolean).join(" ");
}

export async function speak(lang) {
  Object.assign(words, await ask("words", undefined, { lang }));
}

export const say = (key, facts = {}) => words.page[key].replace(/\{(\w+)\}/g, (_, name) => facts[name]);
export const word = (name) => words.word[name] ?? name;
