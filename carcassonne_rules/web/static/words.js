// The page's words, which the referee supplies.

// Until then, only these can be said.
const FIRST_WORDS = {
  "no-answer": "The referee does not answer. Your table is safe. 裁判沒有回應，你的桌面還在。",
  retry: "Try again 再試一次",
  "still-waiting": "Still waiting for the referee… 還在等裁判回應…",
  starting: "Carcassonne · 卡卡頌 …",
};

/** @type {Record<string, any>} */
export const words = { lang: "", page: FIRST_WORDS, word: {}, colours: {} };

export const own = (object, key) => (object && Object.hasOwn(object, key) ? object[key] : undefined);
export const say = (key, facts = {}) => (words.page[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => facts[name]);
export const word = (name) => own(words.word, name) ?? name;

/** A player who is named after a colour is called that in the page's language. */
export const called = (name) => own(words.colours, name) ?? name;
