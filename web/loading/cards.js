// The launcher's look-alike, where the player can pick a game while Python loads.

import { find, make } from "./dom.js";
import { address, language, words } from "./words.js";

/** @param {string} name */
function pick(name) {
  const now = address();
  const next = new URLSearchParams({ game: name });
  const lang = now.get("lang");
  if (lang) next.set("lang", lang);
  // A change of mind adds no step to the history, so Back leads to the launcher.
  if (now.has("game")) location.replace(`#${next}`);
  else location.assign(`#${next}`);
}

/** @param {import("./site.js").Site} site */
export function showCards({ title, cards, folder }) {
  const buttons = cards.map(({ name, poster, titles }) => {
    const button = make("button", { name, onclick: () => pick(name) });
    if (poster) button.append(make("img", { fetchPriority: "low", alt: "", src: folder + poster }));
    button.append(make("span", {}, titles[language]));
    return button;
  });
  const markChoice = () => {
    const chosen = cards.length > 1 ? address().get("game") : cards[0].name;
    for (const button of buttons) button.setAttribute("aria-pressed", `${button.name === chosen}`);
    hint.textContent = chosen || address().has("replay") ? words.loading : words.choose;
  };
  const hint = find("#hint");
  markChoice();
  addEventListener("hashchange", markChoice);
  find("#cards").append(...buttons);
  find("#loading h1").textContent = title;
  find("progress").setAttribute("aria-label", words.loading);
  find("#loading").hidden = false;
}
