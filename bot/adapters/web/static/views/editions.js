// The advice on one topic, with its editions side by side.

import { statusBadge } from "../chat/sources.js";
import { addressOf, go } from "../lib/address.js";
import { get } from "../lib/api.js";
import { h, outsideLink } from "../lib/dom.js";
import { oneLine } from "../lib/forms.js";
import { card, view } from "../lib/layout.js";
import { badge, empty, region } from "../lib/states.js";
import { languageOf, named, site, t } from "../lib/words.js";

export function editionColumn(heading, { status, text, title, page, url }) {
  const source = [title, page && t("source.page", { page })].filter(Boolean).join(" · ");
  return h(
    "div.edition.stack",
    { class: status ?? "whole" },
    h("div.row.apart", heading, statusBadge(status)),
    text && h("p.verbatim", { lang: languageOf(text) }, text),
    h(text ? "p.note" : "p", outsideLink(url, source) || source),
  );
}

function difference({ year, change }, editions) {
  const older = editions.find(({ key }) => key === change.older);
  const span = t("editions.span", { older: older?.year ?? "?", newer: year ?? "?" });
  return h(
    "div.stack.tight",
    h("div.row", h("h3", span), badge("", named("relation", change.relation))),
    h("p", change.reason),
  );
}

const comparison = (query) =>
  region(async () => {
    const { editions } = await get("api/lineages", { query, language: site.language });
    if (!editions.length) return card(null, empty("search", t("editions.none"), t("editions.none_how")));
    const changes = editions.filter(({ change }) => change).map((edition) => difference(edition, editions));
    return [
      h(
        "div.editions",
        editions.map((edition) => editionColumn(h("h2", edition.edition), edition)),
      ),
      editions[0].status === "replaced" && h("div.callout.old", h("p", t("editions.lapsed"))),
      changes.length > 0 && card(t("editions.changes"), changes),
      editions.length === 1 && h("p.muted", t("editions.only")),
    ];
  });

export function editionsView(query) {
  const topic = (name) => h("a.button.chip", { href: addressOf("editions", name) }, name);
  return view(
    t("nav.editions"),
    t("editions.about"),
    oneLine(t("editions.topic"), t("editions.compare"), (text) => go("editions", text), query),
    h("div.row", t("editions.topics").split(", ").map(topic)),
    query ? comparison(query) : card(null, empty("editions", t("editions.start"), t("editions.start_how"))),
  );
}
