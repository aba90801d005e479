import { h, newId } from "./dom.js";
import { form } from "./forms.js";
import { iconButton } from "./icons.js";
import { button } from "./layout.js";
import { t } from "./words.js";

/** The browser's modal dialog keeps focus inside, closes on Escape and hands focus back. */
export function openDialog(title, ...content) {
  const id = newId();
  const close = () => dialog.close();
  const dialog = h(
    "dialog",
    {
      "aria-labelledby": id,
      onclose: () => dialog.remove(),
      onmousedown: (event) => event.target === dialog && close(),
    },
    h("header", h("h2", { id }, title), iconButton("close", t("close"), close)),
    h("div.body.stack", content),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A form in a dialog, which closes once `send` has succeeded. `done` runs after that. */
export function askFirst({ title, action, kind = "primary", send, done }, ...content) {
  const dialog = openDialog(
    title,
    form(
      async (values) => {
        await send(values);
        dialog.close();
        done?.();
      },
      content,
      h(
        "div.row.end",
        button(t("cancel"), () => dialog.close()),
        h("button", { type: "submit", class: kind }, action),
      ),
    ),
  );
}

export function showPicture(url, description) {
  const picture = h("img.whole", { src: url, alt: description });
  openDialog(t("chat.picture"), picture).classList.add("wide");
}
