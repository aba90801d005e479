// Citations: the marks in a reply, the list beneath it, and the passage that each opens.

import { openDialog } from "../lib/dialog.js";
import { h, outsideLink } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { badge } from "../lib/states.js";
import { languageOf, site, t } from "../lib/words.js";

export const statusBadge = (status) =>
  status &&
  (status === "current"
    ? badge("good", [icon("check"), t("source.current")])
    : badge("old", [icon("history"), t("source.replaced")]));

/** Joins each citation to its passage. A label ends with its status in words, which becomes the badge. */
export function sourcesOf({ citations = [], evidence = [] }) {
  return citations.map(({ number, label, url }) => {
    const passage = [evidence[number - 1], ...evidence].find((item) => item && label.includes(item.title));
    const parts = label.split(" · ");
    const stated = parts.map((part) => site.statuses[part]).find(Boolean);
    const name = parts.filter((part) => !site.statuses[part]).join(" · ");
    // We are not told when a recall ends, so a notice is never said to be in force.
    const isNotice = /^(notice|openfda)\b/.test(passage?.document ?? "");
    return { number, name, url, text: passage?.text, status: isNotice ? null : (passage?.status ?? stated) };
  });
}

function openPassage({ number, name, url, text, status }) {
  openDialog(
    t("source.title", { number }),
    status && h("div.row", statusBadge(status), h("span.muted", t(`source.${status}_means`))),
    text && h("blockquote.passage.verbatim", { class: status, lang: languageOf(text) }, text),
    h("p", name),
    h("p", outsideLink(url, t("source.open"))),
  );
}

const opens = (source) => ({ type: "button", "aria-haspopup": "dialog", onclick: () => openPassage(source) });

export const sourceMark = (source) =>
  source &&
  h(
    "button.mark",
    { ...opens(source), class: source.status, "aria-label": t("source.title", source) },
    source.number,
  );

export const sourceList = (sources) =>
  sources.length > 0 &&
  h(
    "ul.sources",
    { "aria-label": t("source.list") },
    sources.map((source) =>
      h(
        "li",
        h(
          "button",
          opens(source),
          h("span.mark", { class: source.status }, source.number),
          h("span.name", source.name),
          statusBadge(source.status),
        ),
      ),
    ),
  );

/** The label becomes a heading. English has the colon inside the bold, and Chinese after it. */
function dropColon(label) {
  label.textContent = label.textContent.replace(/[:：]$/, "");
  if (label.nextSibling?.data) label.nextSibling.data = label.nextSibling.data.replace(/^\s*[:：]/, "");
}

/** Where a reply gives a paragraph to each edition, set them next to each other. */
export function sideBySide(prose) {
  const columns = [];
  for (const block of prose.children) {
    const marks = block.querySelectorAll(".mark");
    const isLabelled =
      block.querySelector("strong") === [...block.childNodes].find((node) => node.textContent);
    if (block.matches("p") && isLabelled && marks.length === 1) columns.push([block]);
    else if (!block.matches("p") && columns.at(-1)?.includes(block.previousElementSibling))
      columns.at(-1).push(block);
  }
  const statuses = columns.map(([first]) => (first.querySelector(".replaced") ? "replaced" : "current"));
  const areNeighbours = columns
    .slice(1)
    .every(([first], at) => first.previousElementSibling === columns[at].at(-1));
  if (new Set(statuses).size < 2 || !areNeighbours) return;
  for (const [first] of columns) dropColon(first.querySelector("strong"));
  const grid = h("div.editions");
  columns[0][0].before(grid);
  grid.append(...columns.map((blocks, at) => h("div.edition", { class: statuses[at] }, blocks)));
}
