// For the admin: whether the notice sources work, and what the language model has used.

import { get, send } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { button, card, table } from "../lib/layout.js";
import { badge, guarded, region, toast } from "../lib/states.js";
import { day, moment, number, t } from "../lib/words.js";

const USAGE_DAYS = 14;

function source({ name, lastSuccess, problem }) {
  const [tone, state] = problem ? ["bad", "failing"] : lastSuccess ? ["good", "healthy"] : ["", "never"];
  return h(
    "li",
    h(
      "div.grow",
      h("p.lead", name),
      lastSuccess && h("p.note", t("admin.last_success", { when: moment(lastSuccess) })),
      problem && h("p.failure", problem),
    ),
    badge(tone, t(`admin.${state}`)),
  );
}

const sources = () =>
  region(async (reload) => {
    const { sources: found } = await get("api/admin/news/sources");
    const sync = guarded(async () => {
      toast(t("admin.syncing"));
      const { newCount } = await send("POST", "api/news/sync").finally(reload);
      toast(t("admin.synced", { count: newCount }));
    });
    if (!found.length) return h("p.muted", t("admin.no_sources"));
    return [h("ul.listing", found.map(source)), h("div.row", button(t("admin.sync"), sync))];
  });

const usage = () =>
  region(async () => {
    const { items } = await get("api/admin/usage", { days: USAGE_DAYS });
    if (!items.length) return h("p.muted", t("admin.no_usage"));
    const headings = ["diary.day", "admin.model", "admin.calls", "admin.tokens_in", "admin.tokens_out"].map(
      (key) => t(key),
    );
    const cells = (row) => [
      day(row.day),
      row.model,
      ...[row.calls, row.prompt_tokens, row.completion_tokens].map(number),
    ];
    return table(t("admin.usage", { days: USAGE_DAYS }), headings, items.map(cells));
  });

export const health = () =>
  h("div.stack", card(t("admin.sources"), sources()), card(t("admin.usage", { days: USAGE_DAYS }), usage()));
