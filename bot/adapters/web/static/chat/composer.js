// Where a message is written: text, photos, and the button that sends or stops.

import { h } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { announce } from "../lib/states.js";
import { thisTab } from "../lib/store.js";
import { t } from "../lib/words.js";
import { Hints } from "./hints.js";
import { Tray } from "./photos.js";

export const hasKeyboard = () => matchMedia("(pointer: fine)").matches;

export class Composer {
  #isBusy = false;

  /** `draftKey()` names where the unsent text is kept, so that a reload loses none of it. */
  constructor({ draftKey, send, stop }) {
    this.draftKey = draftKey;
    this.input = h("textarea", {
      id: "message",
      rows: 1,
      placeholder: t("placeholder"),
      "aria-label": t("chat.message"),
      enterkeyhint: "send",
      oninput: () => this.#changed(),
      onkeydown: (event) => this.#key(event),
      onpaste: (event) => this.#paste(event),
    });
    this.input.value = thisTab.get(draftKey()) ?? "";
    this.tray = new Tray(() => this.input.focus());
    this.hints = new Hints(this.input);
    this.sender = iconButton("send", t("send"), null, { type: "submit", class: "primary" });
    this.stopper = iconButton("stop", t("chat.stop"), stop, { class: "primary", hidden: true });
    const pickers = [
      this.#picker("photo", { multiple: true }),
      this.#picker("camera", { capture: "environment" }),
    ];
    this.node = h(
      "form.composer",
      { onsubmit: (event) => this.#submit(event, send) },
      this.hints.node,
      this.tray.node,
      h("div.line", pickers, this.input, this.sender, this.stopper),
    );
  }

  set isBusy(isBusy) {
    const hadFocus = [this.sender, this.stopper].includes(document.activeElement);
    this.#isBusy = this.sender.hidden = isBusy;
    this.stopper.hidden = !isBusy;
    if (hadFocus) (hasKeyboard() ? this.input : isBusy ? this.stopper : this.sender).focus();
  }

  /** Puts an unsent message back, unless something else has been written since. */
  restore({ text, photos }) {
    if (!this.input.value && !this.tray.photos.length) this.write(text, photos);
  }

  /** Takes a restored message out again, when it is sent some other way. */
  withdraw({ text }) {
    if (this.input.value === text) this.write("", []);
  }

  write(text, photos = this.tray.photos) {
    this.input.value = text;
    this.tray.set(photos);
    this.hints.close();
    this.#changed();
  }

  fit() {
    this.input.style.height = "auto";
    this.input.style.height = `${this.input.scrollHeight}px`;
  }

  #changed() {
    thisTab.set(this.draftKey(), this.input.value);
    this.fit();
  }

  #picker(kind, attributes) {
    const onchange = () => {
      this.tray.add([...input.files]);
      input.value = "";
    };
    const input = h("input", {
      type: "file",
      accept: "image/*,.heic",
      hidden: true,
      onchange,
      ...attributes,
    });
    return [input, iconButton(kind, t(`photo.${kind}`), () => input.click(), { class: kind })];
  }

  #key(event) {
    // With a Chinese input method, Enter confirms a character. Safari reports that only as key code 229.
    if (event.isComposing || event.keyCode === 229) return;
    if (this.hints.handles(event)) return event.preventDefault();
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    this.node.requestSubmit();
  }

  #paste(event) {
    // Word and Excel put a picture of the copied text on the clipboard too.
    const { files, types } = event.clipboardData;
    if (!files.length || (types.includes("text/plain") && types.includes("text/html"))) return;
    event.preventDefault();
    this.tray.add([...files]);
  }

  async #submit(event, send) {
    event.preventDefault();
    await this.tray.ready;
    if (this.#isBusy) return announce(t("chat.wait"));
    const message = { text: this.input.value.trim(), photos: this.tray.photos };
    if (!message.text && !message.photos.length) return;
    this.write("", []);
    send(message);
  }
}
