// Recalls, rebuttals and announcements from the food agencies.

import { addressOf } from "../lib/address.js";
import { get } from "../lib/api.js";
import { h, outsideLink } from "../lib/dom.js";
import { backLink, card, pager, segments, view } from "../lib/layout.js";
import { badge, empty, region } from "../lib/states.js";
import { day, languageOf, named, t } from "../lib/words.js";

const TONES = { recall: "bad", rebuttal: "good" };
const KINDS = ["recall", "rebuttal", "announcement"];
const wanted = { page: 1, query: "", kind: "" }; // kept while a notice is read

const origin = ({ kind, agency, publishedDate }) =>
  h(
    "div.row",
    kind && badge(TONES[kind], named("notices.kind", kind)),
    h("small.muted", [agency, publishedDate && day(publishedDate)].filter(Boolean).join(" · ")),
  );

const summary = (notice) =>
  h(
    "a.card",
    { href: addressOf("notices", notice.id) },
    origin(notice),
    h("h2", { lang: languageOf(notice.title) }, notice.title),
    notice.conclusion && h("p.muted.clamped", { lang: languageOf(notice.conclusion) }, notice.conclusion),
  );

function listing() {
  const node = region(async () => {
    const { items, totalPages } = await get("api/news", wanted);
    if (!items.length && (wanted.query || wanted.kind)) return card(null, empty("search", t("notices.none")));
    if (!items.length) return card(null, empty("notices", t("notices.empty"), t("notices.empty_why")));
    return [items.map(summary), pager(wanted.page, totalPages, (to) => node.turn(() => (wanted.page = to)))];
  });
  const narrow = (change) => {
    Object.assign(wanted, change, { page: 1 });
    node.reload();
  };
  const search = h("input", {
    type: "search",
    value: wanted.query,
    maxlength: 200,
    placeholder: t("notices.search"),
    "aria-label": t("notices.search"),
    oninput: (event) => event.isComposing || narrow({ query: search.value.trim() }),
    oncompositionend: () => narrow({ query: search.value.trim() }),
  });
  const kinds = [["", t("notices.all")], ...KINDS.map((kind) => [kind, named("notices.kind", kind)])];
  return [search, segments(t("notices.kinds"), kinds, wanted.kind, (kind) => narrow({ kind })), node];
}

const detail = (id) =>
  region(async () => {
    const { item } = await get(`api/news/${encodeURIComponent(id)}`);
    const lang = languageOf(item.title);
    return h(
      "article.card.stack",
      origin(item),
      !item.isCurrent && h("div.callout.old", h("p", t("notices.revised"))),
      h("h2", { lang }, item.title),
      item.conclusion &&
        h(
          "div.callout",
          h("div", h("p.eyebrow", t("notices.conclusion")), h("p", { lang }, item.conclusion)),
        ),
      h("p.verbatim", { lang }, item.content),
      h("p", outsideLink(item.sourceUrl, t("notices.original"))),
    );
  });

export const noticesView = (id) =>
  id
    ? view(t("nav.notices"), null, backLink("notices"), detail(id))
    : view(t("nav.notices"), t("notices.about"), listing());
