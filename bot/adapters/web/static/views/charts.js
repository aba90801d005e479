// Amounts against targets. Every figure that is drawn is also there as text.

import { h, svg } from "../lib/dom.js";
import { badge } from "../lib/states.js";
import { day, number, t } from "../lib/words.js";

const HEADROOM = 1.18;
const MOST_LABELLED_DAYS = 7;

const percent = (value, whole) => `${(100 * value) / whole}%`;

const figure = ({ low, high }) =>
  low && high && low !== high ? `${number(low)}–${number(high)}` : number(high ?? low);

/** As in chat, only a limit can be exceeded: eating more than a target is no fault. */
const isOver = (value, target) => target?.low === null && value > target.high;

export function targetText({ target, unit }) {
  const kind = target.low === null ? "limit" : target.high === null ? "aim" : "target";
  return t(`diary.${kind}`, { amount: `${figure(target)} ${unit}` });
}

export function amountText({ name, unit }, total) {
  if (!(name in total.amounts)) return t("diary.unknown");
  const amount = `${number(total.amounts[name])} ${unit}`;
  return total.partial.includes(name) ? t("diary.at_least", { amount }) : amount;
}

function meter(nutrient, total) {
  const { target, label } = nutrient;
  const value = total.amounts[nutrient.name] ?? 0;
  const over = isOver(value, target);
  const share = target && percent(Math.min(value, target.high ?? target.low), target.high ?? target.low);
  return h(
    "li.meter",
    { class: over && "over" },
    h("span.row", h("span.muted", label), over && badge("old", t("diary.over"))),
    h("strong", amountText(nutrient, total)),
    target && [h("span.track", h("span", { "--share": share })), h("small.muted", targetText(nutrient))],
  );
}

export function meters(nutrients, total) {
  const targetsFirst = nutrients.toSorted((a, b) => !a.target - !b.target);
  return h(
    "ul.meters",
    targetsFirst.map((nutrient) => meter(nutrient, total)),
  );
}

function bar(entry, { nutrient, top, today, isLabelled, hasTick }) {
  const value = entry.total.amounts[nutrient.name];
  const over = isOver(value, nutrient.target);
  const said = entry.is_logged ? amountText(nutrient, entry.total) : t("diary.not_logged");
  const text = [day(entry.date), said, over && t("diary.over")].filter(Boolean).join(" · ");
  const label =
    value === undefined ? "–" : number(value) + (entry.total.partial.includes(nutrient.name) ? "+" : "");
  const tick = day(entry.date, isLabelled ? { weekday: "short" } : { month: "numeric", day: "numeric" });
  return h(
    "li",
    { title: text, class: `${over ? "over" : ""} ${entry.date === today ? "today" : ""}` },
    h("span.unseen", text),
    isLabelled && h("span.value", { "aria-hidden": "true" }, label),
    h("span.bar", { "--share": percent(value ?? 0, top) }),
    hasTick && h("span.when", { "aria-hidden": "true" }, tick),
  );
}

export function barChart(nutrient, { days, today }) {
  const lines = [...new Set([nutrient.target?.low, nutrient.target?.high])].filter(Boolean);
  const top = HEADROOM * Math.max(1, ...lines, ...days.map(({ total }) => total.amounts[nutrient.name] ?? 0));
  const isLabelled = days.length <= MOST_LABELLED_DAYS;
  const hasTick = (at) => isLabelled || (days.length - 1 - at) % 7 === 0;
  return h(
    "div.chart",
    { class: !isLabelled && "dense" },
    lines.map((value) => h("span.goal", { "--share": percent(value, top) })),
    h(
      "ul.bars",
      { "aria-label": nutrient.label },
      days.map((entry, at) => bar(entry, { nutrient, top, today, isLabelled, hasTick: hasTick(at) })),
    ),
  );
}

export function weightChart(weights) {
  const [times, kilos] = [weights.map(({ date }) => Date.parse(date)), weights.map(({ kg }) => kg)];
  // At least 4 kg from top to bottom, so that a day's ordinary swing does not look like a cliff.
  const [low, high] = [Math.min(...kilos) - 2, Math.max(...kilos) + 2];
  const x = (at) => percent(times[at] - times[0], times.at(-1) - times[0]);
  const y = (at) => percent(high - kilos[at], high - low);
  const text = ({ date, kg }) => `${day(date)} · ${t("diary.kg", { kg })}`;
  return h(
    "figure.trend",
    svg(
      "svg",
      { role: "img", "aria-label": weights.map(text).join("; ") },
      weights.slice(1).map((_, at) => svg("line", { x1: x(at), y1: y(at), x2: x(at + 1), y2: y(at + 1) })),
      weights.map((weight, at) =>
        svg("circle", { cx: x(at), cy: y(at), r: 4 }, svg("title", {}, text(weight))),
      ),
    ),
    h("figcaption.row.apart.muted", h("small", text(weights[0])), h("small", text(weights.at(-1)))),
  );
}
