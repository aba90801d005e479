import { addressOf } from "./address.js";
import { h } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { t } from "./words.js";

export const view = (title, about, ...content) =>
  h(
    "div.view",
    h(
      "div.sheet.stack",
      h("header", h("h1", { tabindex: -1 }, title), about && h("p.muted", about)),
      content,
    ),
  );

export const card = (title, ...content) => h("section.card.stack", title && h("h2", title), content);

export const button = (label, onclick, kind = "") =>
  h("button", { type: "button", class: kind, onclick }, label);

/** `choices` is a list of [value, label]. */
export function segments(label, choices, chosen, choose) {
  const buttons = choices.map(([value, text]) => {
    const onclick = ({ currentTarget }) => {
      for (const other of buttons) other.ariaPressed = String(other === currentTarget);
      choose(value);
    };
    const state = { "aria-pressed": String(value === chosen), "data-key": `choice-${value}` };
    return h("button", { type: "button", onclick, ...state }, text);
  });
  return h("div.segments", { role: "group", "aria-label": label }, buttons);
}

export const pager = (page, pages, turn) =>
  pages > 1 &&
  h(
    "div.row.centred",
    iconButton("back", t("previous"), () => turn(page - 1), { disabled: page <= 1, "data-key": "previous" }),
    h("span.muted", t("page_of", { page, pages })),
    iconButton("next", t("next"), () => turn(page + 1), { disabled: page >= pages, "data-key": "next" }),
  );

export const table = (label, headings, rows) =>
  h(
    "div.scrolls",
    { tabindex: 0, role: "group", "aria-label": label },
    h(
      "table",
      h(
        "thead",
        h(
          "tr",
          headings.map((text) => h("th", { scope: "col" }, text)),
        ),
      ),
      h(
        "tbody",
        rows.map((cells) =>
          h(
            "tr",
            cells.map((cell) => h("td", cell)),
          ),
        ),
      ),
    ),
  );

export const backLink = (name) => h("a.back", { href: addressOf(name) }, icon("back"), t(`nav.${name}`));
