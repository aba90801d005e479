// A reply's HTML is made and escaped by the server. Even so it is never put into the page:
// it is parsed where nothing runs or loads, and copied over by a list of what is allowed.

import { h, outsideLink } from "./dom.js";

const ALLOWED = new Set(["p", "br", "strong", "em", "s", "code", "pre", "blockquote", "ul", "ol", "li"]);
const BULLET = /^\s*• /;

const inert = window.trustedTypes?.createPolicy("inert", { createHTML: (html) => html });

function textWithMarks(text, mark) {
  return text.split(/(\[\d{1,2}\])/).map((part, at) => (at % 2 && mark(Number(part.slice(1, -1)))) || part);
}

/** Chat replies write a list as lines that begin with a bullet; a page has real lists. */
function paragraph(children) {
  const lines = [[]];
  for (const child of children) child.localName === "br" ? lines.push([]) : lines.at(-1).push(child);
  const blocks = [];
  for (const [first, ...rest] of lines) {
    const isItem = typeof first === "string" && BULLET.test(first);
    const tag = isItem ? "ul" : "p";
    if (blocks.at(-1)?.localName !== tag) blocks.push(h(tag));
    else if (!isItem) blocks.at(-1).append(h("br"));
    blocks.at(-1).append(...(isItem ? [h("li", first.replace(BULLET, ""), rest)] : [first ?? "", ...rest]));
  }
  return blocks;
}

function copy(node, mark) {
  if (node.nodeType === Node.TEXT_NODE) return textWithMarks(node.data, mark);
  if (node.nodeType !== Node.ELEMENT_NODE) return [];
  const tag = node.localName;
  const inside = tag === "code" || tag === "a" ? () => null : mark;
  const children = [...node.childNodes].flatMap((child) => copy(child, inside));
  if (tag === "a") return outsideLink(node.getAttribute("href"), children) || children;
  if (tag === "p") return paragraph(children);
  if (tag === "ol") return h("ol", { start: node.start }, children);
  return ALLOWED.has(tag) ? h(tag, children) : children;
}

/** `mark(n)` may give an element to stand for the citation mark [n]. */
export function fromHtml(html, mark = () => null) {
  const parsed = new DOMParser().parseFromString(inert?.createHTML(html) ?? html, "text/html");
  return h(
    "div.prose",
    [...parsed.body.childNodes].map((node) => copy(node, mark)),
  );
}

/** Markdown that is still arriving. Bold is enough until the finished reply replaces it. */
export function fromDraft(markdown) {
  const plain = markdown.replace(/\]\(https?:[^)\s]*\)?/g, "]");
  const unescape = (text) => text.replace(/\\([\\`*_[\]<>~|#&])/g, "$1");
  const parts = plain.split("**").map((part, at) => (at % 2 ? h("strong", unescape(part)) : unescape(part)));
  return h("div.prose", h("p.verbatim", parts));
}
