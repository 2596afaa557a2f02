// The plain message that takes the place of the page when it cannot go on.

import { find, make } from "./dom.js";
import { language, words } from "./words.js";

/** A failure with a message of its own. Any other error reads as "crashed". */
export class Problem extends Error {
  /**
   * @param {import("./words.js").Phrase} phrase
   * @param {string} [details]
   */
  constructor(phrase, details) {
    super(details);
    this.phrase = phrase;
  }
}

export function hideProblem() {
  Object.assign(find("#problem"), { hidden: true, className: "" });
}

/** @param {unknown} error */
export function showProblem(error) {
  const phrase = error instanceof Problem ? error.phrase : "crashed";
  const details = error instanceof Error ? error.message : String(error);
  const retry = make("button", { onclick: () => location.reload() }, words.retry);
  const panel = make("div", { lang: language }, make("h1", {}, words[phrase]));
  if (phrase !== "old" && phrase !== "file") panel.append(retry);
  if (details) {
    const text = make("pre", { tabIndex: 0 }, details);
    const summary = make("summary", {}, words.details);
    panel.append(make("details", { open: phrase === "crashed" }, summary, text));
  }
  const problem = find("#problem");
  for (const part of find("main").children) part.toggleAttribute("inert", part !== problem);
  find("#problem div").replaceWith(panel);
  problem.hidden = false;
  retry.focus();
}
