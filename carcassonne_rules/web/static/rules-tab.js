// The Rules tab: the reference, searched as one types.

import { hint } from "./controls.js";
import { art, h } from "./dom.js";
import { ask } from "./engine.js";
import { job, session } from "./session.js";
import { say, words } from "./words.js";

const PAUSE = 200; // milliseconds without a key
const OTHER_TITLES = 3;
let query = "";
let typed = "";
let asked, found, timer;

const paragraphs = (texts, more = {}) => texts.map((text) => text && h("p", more, text));
const entry = (id, title, open, ...body) => h("details", { open, "data-key": `${found.asked} ${id}` }, h("summary", {}, title), body);

function search() {
  const expansions = (session.table.document.expansions ?? []).join(",");
  const question = `${words.lang} ${expansions} ${query}`;
  if (asked === question) return;
  asked = question;
  queueMicrotask(() => job(async () => {
    const answer = await ask("rules", undefined, { q: query, page: "1", expansions });
    if (asked === question) found = { ...answer, asked, isAll: !query.trim() };
  }));
}

/** Shows one rule. A question that was `kept` in the field can be gone back to. */
export function lookUp(rule, kept = "") {
  [query, typed] = [rule, kept];
  session.tab = "rules";
  session.draw();
}

function ruleEntry(rule, open = false) {
  const links = Object.entries(rule.see).map(([id, title]) => h("button", { type: "button", onclick: () => lookUp(id, typed) }, title));
  return entry(rule.id, rule.title, open, paragraphs(rule.text), links.length > 0 && h("div", { class: "row" }, h("span", { class: "hint" }, say("see-also")), links));
}

function disputeEntry(one, open = false) {
  return entry(one.id, one.title, open, paragraphs([one.text]), art(one.svg, "example"), paragraphs(one.verdict, { class: "hint" }));
}

function results({ rules, disputes, isAll }) {
  if (!rules.length && !disputes.length) return hint(say("no-match"));
  const best = isAll ? [] : rules.slice(0, 1);
  const example = disputes.slice(0, 1).filter((one) => !isAll && (!best.length || one.rule === best[0].id));
  const others = [...rules.slice(best.length).map((rule) => ruleEntry(rule)), ...disputes.slice(example.length).map((one) => disputeEntry(one))];
  if (isAll) return h("div", { class: "card", id: "results" }, others);
  const rest = others.splice(OTHER_TITLES);
  return h("div", { class: "card", id: "results" },
    best.map((rule) => ruleEntry(rule, true)),
    example.map((one) => disputeEntry(one, true)),
    others.length > 0 && hint(say("other-answers")),
    others,
    rest.length > 0 && entry("rest", say("more-answers"), false, rest));
}

export function rulesTab() {
  const onInput = ({ target }) => {
    typed = target.value;
    clearTimeout(timer);
    timer = setTimeout(() => {
      [query, timer] = [typed, undefined];
      search();
    }, PAUSE);
  };
  const isAway = typed && query !== typed && !timer;
  const back = isAway && h("button", { type: "button", id: "back-to-question", onclick: () => lookUp(typed, typed) }, say("back-to-question"));
  search();
  return [h("input", { type: "search", id: "search", value: typed, placeholder: say("search"), "aria-label": say("search"), oninput: onInput }), back, found && results(found)];
}
