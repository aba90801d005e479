// One finished reply: pictures, text, downloads, sources, buttons and the approval card.

import { showPicture } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { fromDraft, fromHtml } from "../lib/markup.js";
import { t } from "../lib/words.js";
import { sideBySide, sourceList, sourceMark, sourcesOf } from "./sources.js";

const actionOf = ({ data }) => data.split(":")[0];
const isDecision = (choice) => ["approve", "reject"].includes(actionOf(choice));
const isPicture = (file) => file.media_type.startsWith("image/");

export function picture(url, description = t("chat.photo")) {
  const node = h(
    "button.picture",
    { type: "button", "aria-haspopup": "dialog", onclick: () => showPicture(url, description) },
    h("img", {
      src: url,
      alt: description,
      onerror: () => node.replaceWith(h("p.muted", t("chat.no_picture"))),
    }),
  );
  return node;
}

const download = ({ name, url }) => h("a.button", { href: url, download: name }, icon("download"), name);

function choiceButton(choice, press) {
  const kind = actionOf(choice) === "approve" ? "primary" : "";
  return h("button.chip", { type: "button", class: kind, onclick: () => press(choice) }, choice.label);
}

/** The proposal is the reply's last list, with the line that introduces it and whatever follows. */
function approvalCard(prose, decisions, press) {
  const blocks = [...prose.children];
  const isSingle = decisions.length <= 2;
  const start = isSingle ? blocks.findLastIndex((block) => block.matches("ul")) - 1 : 0;
  const decide = async (choice) => {
    if (!(await press(choice)) || !isSingle) return;
    for (const control of card.querySelectorAll(".chip")) control.disabled = true;
    card.classList.add("settled");
  };
  const card = h(
    "div.approval",
    { role: "group", "aria-label": t("chat.approval") },
    h("p.eyebrow", icon("profile"), t("chat.approval")),
    h("div.prose", blocks.slice(Math.max(start, 0))),
    h(
      "div.row",
      decisions.map((choice) => choiceButton(choice, decide)),
    ),
  );
  return card;
}

/** `press(button)` sends a button, and resolves to whether a reply came. */
export function renderReply(reply, press) {
  const { files = [], buttons = [] } = reply;
  const sources = sourcesOf(reply);
  const mark = (number) => sourceMark(sources.find((source) => source.number === number));
  const prose = reply.html === undefined ? fromDraft(reply.content) : fromHtml(reply.html, mark);
  sideBySide(prose);
  const decisions = buttons.filter(isDecision);
  const others = buttons.filter((choice) => !isDecision(choice));
  const approval = decisions.length > 0 && approvalCard(prose, decisions, press);
  return h(
    "div.reply",
    { lang: reply.language },
    h(
      "div.pictures",
      files.filter(isPicture).map((file) => picture(file.url, file.description || undefined)),
    ),
    prose.children.length > 0 && prose,
    h("div.row", files.filter((file) => !isPicture(file)).map(download)),
    sourceList(sources),
    h(
      "div.row",
      others.map((choice) => choiceButton(choice, press)),
    ),
    approval,
  );
}
