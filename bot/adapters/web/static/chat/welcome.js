import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { site, t } from "../lib/words.js";

/** What an empty conversation shows. Questions are sent; a meal is only written, as it would be logged. */
export function welcome(ask, composer) {
  const idea = (picture, text, onclick) => h("button.idea", { type: "button", onclick }, icon(picture), text);
  const draft = () => {
    composer.write(t("welcome.meal"));
    composer.input.focus();
  };
  return h(
    "div.welcome",
    h("span.emblem", icon("leaf")),
    h("h2", t("welcome.title")),
    h("p.muted", t("welcome.text")),
    h(
      "div.ideas",
      site.examples.map((text) => idea("chat", text, () => ask(text))),
      idea("diary", t("welcome.meal"), draft),
    ),
  );
}
