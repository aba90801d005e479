// For the nutritionist: confirm or correct the links found between editions.

import { get, send } from "../lib/api.js";
import { askFirst } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { choice } from "../lib/forms.js";
import { button, card, pager, segments, view } from "../lib/layout.js";
import { badge, empty, guarded, region, toast } from "../lib/states.js";
import { languageOf, named, t } from "../lib/words.js";
import { editionColumn } from "./editions.js";

const PAGE_SIZE = 10;
const PATH = "api/admin/lineages";

const relationName = (relation) => named("relation", relation);

function linkCard(link, decide) {
  const end = (side) =>
    editionColumn(h("h3", [t(`lineages.${side}`), link[side].year].filter(Boolean).join(" · ")), link[side]);
  const act = (key, relation, kind) =>
    button(
      t(key),
      guarded(() => decide(link, relation)),
      kind,
    );
  const correct = () =>
    askFirst(
      {
        title: t("lineages.correct_title"),
        action: t("save"),
        send: ({ relation }) => decide(link, relation),
      },
      choice(
        t("lineages.relation"),
        "relation",
        link.choices.map((name) => [name, relationName(name)]),
        link.relation,
      ),
      h(
        "div",
        link.choices.map((name) =>
          h("p.note", h("strong", relationName(name)), " · ", named("relation_means", name)),
        ),
      ),
    );
  const confidence = t("lineages.confidence", { percent: Math.round(100 * link.confidence) });
  return card(
    null,
    h(
      "div.row.apart",
      h("h2", relationName(link.relation)),
      link.is_decided ? badge("good", t("lineages.decided")) : badge("", confidence),
    ),
    h("div.editions", end("older"), end("newer")),
    h("p", { lang: languageOf(link.reason) }, link.reason),
    h(
      "div.row",
      link.is_decided ? act("lineages.undo", "auto") : act("lineages.confirm", "confirm", "primary"),
      button(t("lineages.correct"), correct),
    ),
  );
}

export function lineagesView() {
  const state = { shown: "proposed", page: 1, unlinked: null };
  const decide = async (link, relation) => {
    await send("POST", PATH, { older: link.older.key, newer: link.newer.key, relation });
    toast(t("lineages.saved"));
    state.unlinked = relation === "none" && link;
    await list.reload();
  };
  // An unlinked pair is in neither list, so this is the only way back.
  const regret = (link) =>
    h(
      "div.callout",
      h("p", t("lineages.unlinked")),
      button(
        t("lineages.undo"),
        guarded(() => decide(link, "auto")),
      ),
    );
  const fetchPage = () =>
    get(PATH, { decided: state.shown === "decided", limit: PAGE_SIZE, offset: (state.page - 1) * PAGE_SIZE });
  const list = region(async () => {
    let { total, items } = await fetchPage();
    if (total && !items.length) {
      state.page = Math.ceil(total / PAGE_SIZE);
      ({ total, items } = await fetchPage());
    }
    return [
      state.unlinked && regret(state.unlinked),
      !total && card(null, empty("lineages", t(`lineages.empty_${state.shown}`), t("lineages.empty_why"))),
      items.map((link) => linkCard(link, decide)),
      pager(state.page, Math.ceil(total / PAGE_SIZE), (page) => list.turn(() => (state.page = page))),
    ];
  });
  const choices = ["proposed", "decided"].map((name) => [name, t(`lineages.${name}`)]);
  const show = (shown) => list.reload(Object.assign(state, { shown, page: 1 }));
  return view(
    t("nav.lineages"),
    t("lineages.about"),
    segments(t("lineages.show"), choices, state.shown, show),
    list,
  );
}
