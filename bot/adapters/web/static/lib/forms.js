import { fill, h, newId } from "./dom.js";
import { problem } from "./states.js";

function labelled(label, control, hint) {
  control.id = newId();
  const note = hint && h("small.muted", { id: newId() }, hint);
  if (note) control.setAttribute("aria-describedby", note.id);
  return h("div.field", h("label", { for: control.id }, label), control, note);
}

export function field(label, name, { hint, tag = "input", value, ...attributes } = {}) {
  const control = h(tag, { name, ...attributes });
  control.value = value ?? "";
  return labelled(label, control, hint);
}

/** `choices` is a list of [value, label]. */
export const select = (attributes, choices, chosen) =>
  h(
    "select",
    attributes,
    choices.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );

export const choice = (label, name, choices, chosen) => labelled(label, select({ name }, choices, chosen));

export const tick = (label, attributes) =>
  h("label.tick", h("input", { type: "checkbox", ...attributes }), label);

export const submit = (label) => h("button.primary", { type: "submit" }, label);

/** `send` gets the values by name. If it fails, the cause is shown and what was typed stays. */
export function form(send, ...content) {
  const trouble = h("div.trouble");
  const onsubmit = async (event) => {
    event.preventDefault();
    if (node.ariaBusy) return;
    node.ariaBusy = "true";
    fill(trouble);
    try {
      await send(Object.fromEntries(new FormData(node)), node);
    } catch (error) {
      fill(trouble, problem(error.message));
      node.elements[error.field]?.focus();
    } finally {
      node.ariaBusy = null;
    }
  };
  const node = h("form.stack", { onsubmit }, content, trouble);
  return node;
}

/** One box and its button. The box is emptied if `send` resolves to true. */
export function oneLine(label, action, send, value) {
  const box = h("input", {
    name: "text",
    required: true,
    autocomplete: "off",
    placeholder: label,
    "aria-label": label,
    value,
  });
  const sendText = async ({ text }, node) => {
    if (text.trim() && (await send(text.trim()))) node.reset();
  };
  return form(sendText, h("div.ask", box, submit(action)));
}
