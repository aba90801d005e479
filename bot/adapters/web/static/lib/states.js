// Loading, empty and error states, and messages that come and go.

import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./words.js";

const TOAST_MS = 6000;

export function announce(text) {
  fill(document.querySelector("#announcer"), h("p", text));
}

export function toast(text, kind = "") {
  const note = h("p.toast", { class: kind }, text);
  fill(document.querySelector("#toasts"), note);
  setTimeout(() => note.remove(), TOAST_MS);
}

export const badge = (kind, text) => h("span.badge", { class: kind }, text);

export const loading = (text = t("loading")) => h("p.loading", h("span.spinner"), h("span", text));

export const empty = (picture, title, text, ...actions) =>
  h("div.empty", h("span.emblem", icon(picture)), h("p.lead", title), text && h("p.muted", text), actions);

export const problem = (text, retry) =>
  h(
    "div.callout.bad",
    { role: "alert" },
    icon("alert"),
    h("p", text),
    retry && h("button", { type: "button", onclick: retry }, t("retry")),
  );

/** A region that shows what `render` returns. `reload()` runs it again, and only the latest run counts. */
export function region(render) {
  const node = h("div.stack", { tabindex: -1 }, loading());
  let latest = 0;
  node.reload = async () => {
    const run = ++latest;
    node.ariaBusy = "true";
    const content = await render(node.reload).catch((error) => problem(error.message, node.reload));
    if (run !== latest) return;
    const focused = node.contains(document.activeElement) && document.activeElement;
    fill(node, content);
    node.ariaBusy = null;
    if (focused)
      (node.querySelector(`[data-key="${CSS.escape(focused.dataset.key)}"]:not(:disabled)`) ?? node).focus();
  };
  /** For a change of page, after which reading starts again from the top. */
  node.turn = async (change) => {
    change();
    await node.reload();
    node.focus({ preventScroll: true });
    node.closest(".view")?.scrollTo(0, 0);
  };
  node.reload();
  return node;
}

/** A click handler that runs once at a time and reports its failure. */
export const guarded = (work) => async (event) => {
  const control = event.currentTarget;
  if (control.ariaDisabled) return;
  control.ariaDisabled = "true";
  try {
    await work(control);
  } catch (error) {
    toast(error.message, "bad");
  } finally {
    control.ariaDisabled = null;
  }
};
