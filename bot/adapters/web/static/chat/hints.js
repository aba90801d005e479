// The commands that match what is being typed after a slash.

import { fill, h, newId } from "../lib/dom.js";
import { site, t } from "../lib/words.js";

export class Hints {
  node = h("ul.hints", {
    id: newId(),
    role: "listbox",
    "aria-label": t("chat.commands"),
    hidden: true,
    tabindex: -1,
  });
  #matches = [];
  #at = 0;

  constructor(input) {
    this.input = input;
    input.setAttribute("aria-controls", this.node.id);
    input.setAttribute("aria-autocomplete", "list");
    input.addEventListener("input", () => this.#show(this.#matching()));
    input.addEventListener("blur", () => this.close());
    this.node.addEventListener("mousedown", (event) => event.preventDefault());
  }

  close() {
    this.#show([]);
  }

  /** Whether the key was for the list. Enter on a command that is typed in full is left to send it. */
  handles({ key, shiftKey }) {
    const count = this.#matches.length;
    if (!count || shiftKey) return false;
    const chosen = this.#matches[this.#at];
    if (key === "ArrowDown") this.#show(this.#matches, (this.#at + 1) % count);
    else if (key === "ArrowUp") this.#show(this.#matches, (this.#at + count - 1) % count);
    else if (key === "Escape") this.close();
    else if (key === "Tab" || (key === "Enter" && !chosen.names.includes(this.#typed()))) this.#take(chosen);
    else return false;
    return true;
  }

  #typed() {
    return /^[/／](\S*)$/.exec(this.input.value)?.[1].toLowerCase();
  }

  #matching() {
    const typed = this.#typed();
    if (typed === undefined) return [];
    const isExact = ({ names }) => names.includes(typed);
    const begun = site.commands.filter(({ names }) => names.some((name) => name.startsWith(typed)));
    return begun.sort((a, b) => isExact(b) - isExact(a));
  }

  #take({ names, argument }) {
    this.input.value = `/${names[0]}${argument ? " " : ""}`;
    this.input.dispatchEvent(new Event("input"));
    this.close();
  }

  #show(matches, at = 0) {
    [this.#matches, this.#at] = [matches, at];
    const options = matches.map((command, index) =>
      h(
        "li",
        {
          id: newId(),
          role: "option",
          "aria-selected": String(index === at),
          onclick: () => this.#take(command),
        },
        h("strong", `/${command.names[0]}`, command.argument && h("span.muted", ` ${command.argument}`)),
        h("span.muted", command.description),
      ),
    );
    fill(this.node, options);
    this.node.hidden = !options.length;
    if (options.length) this.input.setAttribute("aria-activedescendant", options[at].id);
    else this.input.removeAttribute("aria-activedescendant");
    options[at]?.scrollIntoView({ block: "nearest" });
  }
}
