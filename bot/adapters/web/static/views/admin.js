// For the admin: roles, announcements and the health of the service.

import { renameAddress } from "../lib/address.js";
import { get, send } from "../lib/api.js";
import { askFirst } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { field, select } from "../lib/forms.js";
import { button, card, segments, view } from "../lib/layout.js";
import { badge, empty, guarded, region, toast } from "../lib/states.js";
import { day, named, t } from "../lib/words.js";
import { health } from "./health.js";

const ROLES = ["member", "nutritionist", "admin"];
const BATCH = 1000;
const MOST_SHOWN = 50;

async function everyAccount(offset = 0) {
  const batch = await get("api/admin/users", { limit: BATCH, offset });
  return batch.length < BATCH ? batch : [...batch, ...(await everyAccount(offset + BATCH))];
}

/** A role is saved by a button, as arrow keys pass through the other roles on the way. */
function person(user) {
  const name = user.email ?? user.nickname ?? "Discord";
  const roles = ROLES.map((role) => [role, t(`role.${role}`)]);
  const onchange = () => (save.hidden = chooser.value === user.access);
  const chooser = select({ "aria-label": t("admin.role_of", { name }), onchange }, roles, user.access);
  const store = guarded(async () => {
    Object.assign(user, await send("PATCH", `api/admin/users/${user.id}`, { role: chooser.value }));
    toast(t("admin.role_set", { name, role: t(`role.${user.access}`) }));
    chooser.focus();
    onchange();
  });
  const save = button(t("save"), store, "primary");
  onchange();
  const facts = [user.nickname !== name && user.nickname, user.hasDiscord && "Discord", day(user.createdAt)];
  return h(
    "li",
    h("div.grow", h("p.lead", name), h("p.note", facts.filter(Boolean).join(" · "))),
    chooser,
    save,
  );
}

const people = () =>
  region(async () => {
    const users = await everyAccount();
    const [list, count] = [h("ul.listing"), h("p.note", { role: "status" })];
    const show = (words) => {
      const found = users.filter(({ email, nickname }) =>
        `${email} ${nickname}`.toLowerCase().includes(words),
      );
      fill(list, found.slice(0, MOST_SHOWN).map(person));
      fill(count, t("admin.shown", { shown: list.children.length, total: users.length }));
    };
    show("");
    const oninput = ({ target }) => show(target.value.trim().toLowerCase());
    const search = h("input", {
      type: "search",
      placeholder: t("admin.find"),
      "aria-label": t("admin.find"),
      oninput,
    });
    return card(null, search, list, count);
  });

function write(draft, done) {
  const [method, path] = draft.id
    ? ["PATCH", `api/admin/announcements/${draft.id}`]
    : ["POST", "api/admin/announcements"];
  askFirst(
    { title: t("admin.announcement"), action: t("save"), send: (body) => send(method, path, body), done },
    field(t("admin.title"), "title", { value: draft.title, required: true, maxlength: 200, autofocus: true }),
    field(t("admin.content"), "content", { value: draft.content, required: true, tag: "textarea", rows: 5 }),
  );
}

function announcement(item, reload) {
  const isPublished = item.status === "published";
  const action = isPublished ? "archive" : "publish";
  const change = guarded(() => send("POST", `api/admin/announcements/${item.id}/${action}`).then(reload));
  return h(
    "li",
    h("div.grow", h("p.lead", item.title), h("p.note.clamped", item.content)),
    badge(isPublished && "good", named("admin.status", item.status)),
    button(t("admin.edit"), () => write(item, reload)),
    button(t(`admin.${action}`), change),
  );
}

const announcements = () =>
  region(async (reload) => {
    const items = await get("api/admin/announcements");
    const add = button(t("admin.write"), () => write({}, reload), "primary");
    if (!items.length)
      return card(null, empty("notices", t("admin.no_announcements"), t("admin.no_announcements_why"), add));
    return card(
      null,
      h("div.row", add),
      h(
        "ul.listing",
        items.map((item) => announcement(item, reload)),
      ),
    );
  });

const SECTIONS = { people, announcements, health };

export function adminView(section) {
  const first = Object.hasOwn(SECTIONS, section) ? section : "people";
  const place = h("div", SECTIONS[first]());
  const show = (name) => {
    renameAddress("admin", name);
    fill(place, SECTIONS[name]());
  };
  const choices = Object.keys(SECTIONS).map((name) => [name, t(`admin.${name}`)]);
  return view(t("nav.admin"), t("admin.about"), segments(t("admin.section"), choices, first, show), place);
}
