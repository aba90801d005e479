// The list of conversations, and their history.

import { addressOf, go, here } from "../lib/address.js";
import { get, send } from "../lib/api.js";
import { askFirst } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { field } from "../lib/forms.js";
import { iconButton } from "../lib/icons.js";
import { region } from "../lib/states.js";
import { languageOf, t } from "../lib/words.js";
import { ERRAND_ROOM } from "./errand.js";

const MAX_TITLE_CHARS = 60;

let list = null;

export const refreshRooms = () => list?.reload();

const pathOf = (id) => `api/chat_rooms/${encodeURIComponent(id)}`;

/** Rows of `{text, photos}` for what the member said, and `{reply}` for the answers. */
export async function history(id) {
  const { history: rows } = await get(`api/room_history/${encodeURIComponent(id)}`);
  const file = (url) => ({ url, media_type: "image/jpeg" });
  return rows.map((row) =>
    row.role === "user"
      ? { text: row.content || t("chat.photo"), photos: [] }
      : { reply: { ...row, language: languageOf(row.content), files: row.photos.map(file) } },
  );
}

function rename({ id, title }) {
  askFirst(
    {
      title: t("rooms.rename"),
      action: t("save"),
      send: (body) => send("PATCH", pathOf(id), body),
      done: refreshRooms,
    },
    field(t("rooms.title"), "title", {
      value: title,
      required: true,
      maxlength: MAX_TITLE_CHARS,
      autofocus: true,
    }),
  );
}

function remove({ id, title }) {
  const done = () => {
    dispatchEvent(new CustomEvent("roomdeleted", { detail: id }));
    if (here().name === "chat" && here().argument === id) go("chat");
    refreshRooms();
  };
  askFirst(
    {
      title: t("rooms.delete"),
      action: t("delete"),
      kind: "danger",
      send: () => send("DELETE", pathOf(id)),
      done,
    },
    h("p", t("rooms.delete_what", { title })),
  );
}

const row = (room) =>
  h(
    "li.room",
    h(
      "a.link",
      {
        href: addressOf("chat", room.id),
        "data-key": room.id,
        "aria-current": here().argument === room.id && "true",
      },
      h("span.clipped", room.title),
    ),
    iconButton("edit", t("rooms.rename_named", room), () => rename(room)),
    iconButton("trash", t("rooms.delete_named", room), () => remove(room)),
  );

export function roomList() {
  list = region(async () => {
    const { rooms } = await get("api/chat_rooms");
    const shown = rooms.filter(({ id }) => id !== ERRAND_ROOM);
    const titled = (room) => ({ id: room.id, title: room.title || t("new") });
    return shown.length ? h("ul.bare", shown.map(titled).map(row)) : h("p.muted", t("rooms.empty"));
  });
  addEventListener("hashchange", () => {
    for (const link of list.querySelectorAll("a"))
      link.ariaCurrent = link.hash === location.hash ? "true" : null;
  });
  return h("nav.rooms", { "aria-label": t("rooms.heading") }, h("h2", t("rooms.heading")), list);
}
