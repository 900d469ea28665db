// The Rules tab: the reference, searched as one types.

import { hint } from "./controls.js";
import { art, h } from "./dom.js";
import { ask } from "./engine.js";
import { job, session } from "./session.js";
import { say, words } from "./words.js";

const PAUSE = 200; // milliseconds without a key
let query = "";
let typed = "";
let asked, found, timer;

const paragraphs = (texts, more = {}) => texts.map((text) => text && h("p", more, text));
const entry = (id, title, open, ...body) => h("details", { open, "data-key": `${found.asked} ${id}` }, h("summary", {}, title), body);

function search() {
  const question = `${words.lang} ${query}`;
  if (asked === question) return;
  asked = question;
  queueMicrotask(() => job(async () => {
    const answer = await ask("rules", undefined, { q: query, page: "1" });
    if (asked === question) found = { ...answer, asked, isAll: !query };
  }));
}

export function lookUp(rule) {
  [query, typed] = [rule, ""];
  session.tab = "rules";
  session.draw();
}

function results({ rules, disputes, isAll }) {
  if (!rules.length && !disputes.length) return hint(say("no-match"));
  return h("div", { class: "card", id: "results" },
    rules.map((rule, index) => entry(rule.id, rule.title, !isAll && index === 0, paragraphs(rule.text))),
    disputes.map((one) => entry(one.id, one.title, false, paragraphs([one.text]), art(one.svg, "example"), paragraphs(one.verdict, { class: "hint" }))));
}

export function rulesTab() {
  const onInput = ({ target }) => {
    typed = target.value;
    clearTimeout(timer);
    timer = setTimeout(() => {
      query = typed;
      search();
    }, PAUSE);
  };
  search();
  return [h("input", { type: "search", id: "search", value: typed, placeholder: say("search"), "aria-label": say("search"), oninput: onInput }), found && results(found)];
}
