// One week of a diary, or four.

import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { card, segments } from "../lib/layout.js";
import { region } from "../lib/states.js";
import { day, t } from "../lib/words.js";
import { amountText, barChart, targetText, weightChart } from "./charts.js";
import { dayCards } from "./meals.js";

const LENGTHS = [7, 28];
const SHORT = { month: "short", day: "numeric" };

const shifted = (iso, days) => new Date(Date.parse(iso) + days * 864e5).toISOString().slice(0, 10);

function controls({ days, today }, state, reload) {
  const last = days.at(-1).date;
  const change = (changes) => Object.assign(state, changes) && reload();
  const step = (sign) => () => change({ end: shifted(last, sign * state.days) });
  const lengths = LENGTHS.map((count) => [count, t("diary.days", { count })]);
  return h(
    "div.row.apart",
    h(
      "div.row",
      iconButton("back", t("diary.earlier"), step(-1), { "data-key": "earlier" }),
      h("strong", `${day(days[0].date, SHORT)} – ${day(last, SHORT)}`),
      iconButton("next", t("diary.later"), step(1), { "data-key": "later", disabled: last >= today }),
    ),
    segments(t("diary.period"), lengths, state.days, (count) => change({ days: count })),
  );
}

function calendar(diary, state, edit) {
  const details = h("div.stack");
  const choose = (entry) => {
    state.date = entry.date;
    buttons.forEach((button, at) => (button.ariaPressed = String(diary.days[at] === entry)));
    fill(details, dayCards(entry, diary.nutrients, edit));
  };
  const buttons = diary.days.map((entry) =>
    h(
      "button",
      { type: "button", class: entry.is_logged && "logged", onclick: () => choose(entry) },
      h("small", entry.date === diary.today ? t("diary.today") : day(entry.date, { weekday: "short" })),
      h("strong", Number(entry.date.slice(-2))),
      !entry.is_logged && h("span.unseen", t("diary.not_logged")),
    ),
  );
  choose(diary.days.find(({ date }) => date === state.date) ?? diary.days.at(-1));
  return [h("div.calendar", { role: "group", "aria-label": t("diary.day") }, buttons), details];
}

export function trend(diary, state = {}) {
  const place = h("div.stack");
  const draw = (name) => {
    state.nutrient = name;
    const nutrient = diary.nutrients.find((other) => other.name === name);
    const average = t("diary.average", {
      amount: amountText(nutrient, diary.average),
      days: diary.averaged_days,
    });
    fill(
      place,
      h(
        "div.row.apart",
        h("p", diary.averaged_days ? average : nutrient.label),
        nutrient.target && h("small.legend", targetText(nutrient)),
      ),
      barChart(nutrient, diary),
      h(
        "div",
        [t("diary.chart_note"), ...(nutrient.target?.sources ?? [])].map((text) => h("p.note", text)),
      ),
    );
  };
  const choices = diary.nutrients.map(({ name, label }) => [name, label]);
  draw((choices.find(([name]) => name === state.nutrient) ?? choices[0])[0]);
  return card(t("diary.trend"), segments(t("diary.nutrient"), choices, state.nutrient, draw), place);
}

export function period({ edit, warning, prompt }) {
  const state = { days: LENGTHS[0] };
  return region(async (reload) => {
    const diary = await get("api/diary", { days: state.days, end: state.end });
    const hasFigures = diary.nutrients.length > 0 && diary.days.some((entry) => entry.is_logged);
    return [
      warning(diary),
      controls(diary, state, reload),
      calendar(diary, state, edit),
      prompt(diary),
      hasFigures && trend(diary, state),
      diary.weights.length > 1 && card(t("diary.weight"), weightChart(diary.weights)),
      h("p.note", t("diary.zone", { zone: diary.time_zone })),
    ];
  });
}
