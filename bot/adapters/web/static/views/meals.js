// One day of a diary: what was eaten, and how it stands against the targets.

import { h } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { card } from "../lib/layout.js";
import { fromHtml } from "../lib/markup.js";
import { badge, empty, guarded } from "../lib/states.js";
import { number, t } from "../lib/words.js";
import { meters } from "./charts.js";

const food = (name, details, energy) =>
  h("li", h("span.grow", name, h("small.muted", details)), energy && h("span.figure", energy));

function meal(entry, edit) {
  const energy = ({ energy_kcal: kcal }) => kcal !== null && t("diary.kcal", { kcal: number(kcal) });
  const editor = guarded(() => edit(entry));
  return h(
    "div.meal",
    h(
      "div.row.apart",
      h("h3", entry.label),
      iconButton("edit", t("diary.edit", entry), editor, { "data-key": `edit-${entry.id}` }),
    ),
    h(
      "ul.foods",
      entry.items.map((item) => food(item.name, [item.portion, ...item.notes].join(" · "), energy(item))),
      entry.unknown.map((name) => food(name, t("diary.not_counted"))),
    ),
  );
}

export function dayCards({ entries, total, food_groups: groups, warnings_html: warnings }, nutrients, edit) {
  if (!entries.length) return card(null, empty("diary", t("diary.empty"), t("diary.empty_how")));
  return [
    warnings && h("div.callout.old", fromHtml(warnings)),
    h(
      "div.grid.tops",
      card(
        t("diary.meals"),
        entries.map((entry) => meal(entry, edit)),
      ),
      nutrients.length > 0 &&
        card(
          t("diary.totals"),
          meters(nutrients, total),
          groups.length > 0 && [
            h("h3", t("diary.groups")),
            h(
              "div.row",
              groups.map((text) => badge("", text)),
            ),
          ],
        ),
    ),
  ];
}
