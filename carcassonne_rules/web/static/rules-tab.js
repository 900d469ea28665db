// The Rules tab: the reference, searched as one types.

import { ask, say, words } from "./api.js";
import { drawing, h, present } from "./dom.js";
import { inTurn, session } from "./session.js";

const results = h("div", { id: "results" });
let query = "";
let answered, timer;

const paragraphs = (texts, more = {}) => texts.map((text) => h("p", more, text.replaceAll("`", "")));
const entry = (title, open, ...body) => h("details", { open }, h("summary", {}, title), body);

function search() {
  inTurn(async () => {
    if (answered === `${words.lang} ${query}`) return;
    const asked = query;
    const { rules, disputes } = await ask("rules", undefined, { q: asked });
    const entries = present([
      rules.map((rule, index) => entry(rule.title, Boolean(asked) && index === 0, paragraphs(rule.text))),
      disputes.map((one) => entry(one.title, false, paragraphs([one.text]), drawing(one.svg), paragraphs(one.verdict, { class: "dim" }))),
    ]);
    results.replaceChildren(...(entries.length ? entries : [h("p", {}, say("no-match"))]));
    answered = `${words.lang} ${asked}`;
  });
}

export function lookUp(rule) {
  query = rule;
  session.tab = "rules";
  session.draw();
}

export function rulesTab() {
  const typed = ({ target }) => {
    query = target.value;
    clearTimeout(timer);
    timer = setTimeout(search, 200);
  };
  if (session.shownTab !== "rules") search();
  return [h("input", { type: "search", id: "search", value: query, placeholder: say("search"), "aria-label": say("search"), oninput: typed }), results];
}
