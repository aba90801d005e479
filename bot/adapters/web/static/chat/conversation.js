// One room on screen. It outlives a visit to another view, so a reply that is on its way still arrives.

import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { fromDraft } from "../lib/markup.js";
import { announce, loading, problem } from "../lib/states.js";
import { languageOf, site, t } from "../lib/words.js";
import { Composer, hasKeyboard } from "./composer.js";
import { picture, renderReply } from "./reply.js";
import { history, refreshRooms } from "./rooms.js";
import { takeTurn } from "./stream.js";
import { welcome } from "./welcome.js";

const NEAR_END_PX = 120;

const question = ({ text, photos }) =>
  h(
    "article.question",
    h("h2.unseen", t("chat.you")),
    h(
      "div.pictures",
      photos.map((photo) => (photo.canShow ? picture(photo.url) : h("p", photo.name))),
    ),
    text && h("p.verbatim", { lang: languageOf(text) }, text),
  );

const answer = (body) => h("article.answer", h("h2.unseen", site.name), h("span.emblem", icon("leaf")), body);

const attachments = (photos) => photos.map(({ url }) => ({ kind: "image", dataUrl: url }));

export class Conversation {
  #turn = null;
  #scrolled = null;

  /** `onStart` runs when the first message of a new room has been answered. */
  constructor(id, { isNew, onStart }) {
    Object.assign(this, { id, isNew, onStart });
    this.composer = new Composer({
      draftKey: () => `draft.${this.isNew ? "new" : id}`,
      send: (message) => this.send(message),
      stop: () => this.#turn?.abort(),
    });
    this.log = h("div.log", { role: "log", tabindex: 0, "aria-live": "off", "aria-label": t("chat.log") });
    this.scroller = h(
      "div.scroller",
      { onscroll: () => (this.#scrolled = this.scroller.scrollTop) },
      this.log,
    );
    this.node = h(
      "div.chat",
      { "data-drop": t("photo.drop"), ...this.#dropping() },
      h("h1.unseen", { tabindex: -1 }, t("nav.chat")),
      this.scroller,
      h("div.dock", this.composer.node, h("p.small-print", t("chat.small_print"))),
    );
    this.loaded = isNew ? this.#greet() : this.#load();
  }

  shown() {
    this.composer.fit();
    this.scroller.scrollTop = this.#scrolled ?? (this.isNew ? 0 : this.scroller.scrollHeight);
    if (hasKeyboard()) this.composer.input.focus();
  }

  /** Resolves to whether a reply came. */
  async send(message) {
    if (this.#turn) return announce(t("chat.wait"));
    const { signal } = (this.#turn = new AbortController());
    this.composer.isBusy = true;
    await this.loaded;
    const body = h("div.content", loading(t("working")));
    const pair = [question(message), answer(body)];
    this.log.querySelector(".welcome")?.remove();
    this.log.append(...pair);
    this.scroller.scrollTop = this.scroller.scrollHeight;
    announce(t("working"));
    try {
      const reply = await takeTurn(this.#request(message), { signal, hear: this.#listener(body) });
      this.#update(body, this.#render(reply));
      announce([...body.querySelectorAll(".prose")].map((prose) => prose.innerText).join("\n"));
      if (this.isNew) this.#started();
      refreshRooms();
      return true;
    } catch (error) {
      this.#failed(message, pair, body, signal.aborted ? null : error);
      return false;
    } finally {
      this.#turn = null;
      this.composer.isBusy = false;
      if (document.activeElement === document.body && hasKeyboard()) this.composer.input.focus();
    }
  }

  #request({ text, photos, button }) {
    const said = button ? { button } : { message: text, attachments: attachments(photos) };
    return { thread_id: this.id, is_new_conversation: this.isNew, ...said };
  }

  #listener(body) {
    let draft = "";
    return ({ type, content }) => {
      const isForPeople = type === "status" && !content.startsWith("Tool ");
      if (type === "clear") draft = "";
      if (type === "text") this.#update(body, fromDraft((draft += content)));
      else if (isForPeople && !draft) fill(body, loading(content));
    };
  }

  #started() {
    const unsent = this.composer.input.value;
    this.composer.write("");
    this.isNew = false;
    this.composer.write(unsent);
    this.onStart();
  }

  #failed(message, pair, body, error) {
    const retry = () => {
      if (this.#turn) return;
      for (const node of pair) node.remove();
      if (!message.button) this.composer.withdraw(message);
      this.send(message);
    };
    if (!message.button) this.composer.restore(message);
    if (error) return this.#update(body, problem(error.message, retry));
    this.#update(body, [body.querySelector(".prose"), h("p.muted", t("chat.stopped"))]);
    announce(t("chat.stopped"));
  }

  /** Follows a growing reply, unless the reader has scrolled away, and never past its beginning. */
  #update(body, content) {
    const { scroller } = this;
    const isFollowing = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_END_PX;
    const asked = body.parentElement.previousElementSibling;
    const start = asked.querySelector("img") ? body.parentElement : asked;
    const follow = () => (scroller.scrollTop = start.offsetTop - 16);
    fill(body, content);
    if (!isFollowing) return;
    follow();
    for (const image of body.querySelectorAll("img")) image.addEventListener("load", follow);
  }

  #render(reply) {
    return renderReply(reply, ({ label, data }) => this.send({ text: label, photos: [], button: data }));
  }

  #greet() {
    fill(
      this.log,
      welcome((text) => this.send({ text, photos: [] }), this.composer),
    );
  }

  async #load() {
    fill(this.log, loading());
    try {
      const rows = await history(this.id);
      const render = (row) => (row.reply ? answer(h("div.content", this.#render(row.reply))) : question(row));
      if (rows.length) fill(this.log, rows.map(render));
      else this.#greet();
      const toEnd = () => (this.scroller.scrollTop = rows.length ? this.scroller.scrollHeight : 0);
      toEnd();
      for (const image of this.log.querySelectorAll("img")) image.addEventListener("load", toEnd);
    } catch (error) {
      fill(
        this.log,
        problem(error.message, () => (this.loaded = this.#load())),
      );
    }
  }

  #dropping() {
    const over = (isOver) => (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      this.node.classList.toggle("dropping", isOver);
      if (event.type === "drop") this.composer.tray.add([...event.dataTransfer.files]);
    };
    return { ondragover: over(true), ondragleave: over(false), ondrop: over(false) };
  }
}
