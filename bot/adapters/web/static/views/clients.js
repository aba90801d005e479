// For the nutritionist: the members who share with them.

import { addressOf } from "../lib/address.js";
import { get, send } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { field, form, submit } from "../lib/forms.js";
import { backLink, card, pager, view } from "../lib/layout.js";
import { badge, empty, region, toast } from "../lib/states.js";
import { t } from "../lib/words.js";
import { meters } from "./charts.js";
import { trend } from "./period.js";

const PAGE_SIZE = 20;
const TARGETS = [
  "energy_kcal",
  "protein_g",
  "carbohydrate_g",
  "sodium_mg",
  "potassium_mg",
  "phosphorus_mg",
  "fluid_ml",
];

const logged = ({ logged_days: count }) => badge(count ? "good" : "", t("clients.logged", { count }));

const summary = (client) =>
  h(
    "a.card",
    { href: addressOf("clients", client.id) },
    h("div.row.apart", h("h2", client.nickname || t("clients.number", client)), logged(client)),
    h(
      "p.muted",
      [client.nickname && t("clients.number", client), ...client.facts].filter(Boolean).join(" · "),
    ),
  );

function listing() {
  let page = 1;
  const list = region(async () => {
    const { total, items } = await get("api/clients", { limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE });
    if (!total) return card(null, empty("clients", t("clients.empty"), t("clients.empty_how")));
    return [
      h("div.grid", items.map(summary)),
      pager(page, Math.ceil(total / PAGE_SIZE), (to) => list.turn(() => (page = to))),
    ];
  });
  return list;
}

function targetsCard({ id, proposed }, reload) {
  const propose = async (values) => {
    const given = Object.entries(values).filter(([, amount]) => amount);
    if (!given.length) throw new Error(t("clients.no_target"));
    const targets = Object.fromEntries(given.map(([name, amount]) => [name, Number(amount)]));
    const outcome = await send("POST", `api/clients/${id}/targets`, { targets });
    toast(t(outcome.proposed.length ? "clients.proposed" : "clients.same"));
    reload();
  };
  const amount = (name) =>
    field(t(`clients.target.${name}`), name, { type: "number", min: 1, inputmode: "numeric" });
  return card(
    t("clients.propose"),
    h("p.muted", t("clients.propose_how")),
    proposed.length > 0 &&
      h(
        "div.callout",
        h(
          "div",
          h("p.lead", t("clients.waiting")),
          proposed.map((line) => h("p", line)),
        ),
      ),
    form(propose, h("div.grid.fields", TARGETS.map(amount)), h("div.row", submit(t("clients.send")))),
  );
}

const detail = (id) =>
  region(async (reload) => {
    const client = await get(`api/clients/${encodeURIComponent(id)}`);
    const { week, facts } = client;
    const average = meters(week.nutrients, week.average);
    return [
      h(
        "div.grid",
        card(
          client.nickname || t("nav.profile"),
          h("div.row", logged(client)),
          facts.length
            ? h(
                "ul.bare",
                facts.map((fact) => h("li", fact)),
              )
            : h("p.muted", t("clients.no_facts")),
        ),
        week.averaged_days > 0 && card(t("clients.average"), average),
      ),
      client.logged_days > 0 && trend(week),
      targetsCard(client, reload),
    ];
  });

export const clientsView = (id) =>
  id
    ? view(t("clients.number", { id }), null, backLink("clients"), detail(id))
    : view(t("nav.clients"), t("clients.about"), listing());
