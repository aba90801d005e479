// What surrounds every view: a sidebar, which on a phone is a drawer with bars above and below.

import { roomList } from "./chat/rooms.js";
import { addressOf, go, here } from "./lib/address.js";
import { fill, h } from "./lib/dom.js";
import { icon, iconButton } from "./lib/icons.js";
import { session } from "./lib/session.js";
import { prefer } from "./lib/store.js";
import { site, t } from "./lib/words.js";
import { PLACES } from "./places.js";
import { announcementBanner } from "./views/announcement.js";

const brand = (...rest) => h("div.brand", h("span.emblem", icon("leaf")), h("span.grow", site.name), rest);

const link = (name, label = t(`nav.${name}`), picture = name) =>
  h("a.link", { href: addressOf(name), "data-place": name }, icon(picture), h("span.clipped", label));

const links = (group) =>
  Object.entries(PLACES)
    .filter(([, place]) => place.group === group && session.may(place.role))
    // Members agree to share with the dietitian, which an admin is not.
    .filter(([name]) => name !== "clients" || session.user.access === "nutritionist")
    .map(([name]) => link(name));

function languageSwitch() {
  const [other, name] = Object.entries(site.languages).find(([language]) => language !== site.language);
  const onclick = () => {
    prefer("language", other);
    location.reload();
  };
  return h("button.quiet", { type: "button", lang: other, onclick }, icon("language"), name);
}

function themeSwitch() {
  const { dataset } = document.documentElement;
  const systems = () => (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  const current = () => (dataset.theme === "auto" ? systems() : dataset.theme);
  const toggle = ({ currentTarget }) => {
    const next = current() === "dark" ? "light" : "dark";
    dataset.theme = next === systems() ? "auto" : next;
    prefer("theme", dataset.theme);
    currentTarget.ariaPressed = String(next === "dark");
  };
  return iconButton("theme", t("dark"), toggle, { "aria-pressed": String(current() === "dark") });
}

function sidebar(close) {
  const { user } = session;
  const staff = links("staff");
  return h(
    "aside.side",
    { id: "side", "aria-label": t("nav.menu") },
    brand(iconButton("close", t("close"), close, { class: "shut" })),
    session.may("guest") && h("a.button", { href: addressOf("chat") }, icon("plus"), t("new")),
    h(
      "nav.places",
      { "aria-label": t("nav.views") },
      links("main"),
      staff.length > 0 && [h("h2", t("nav.staff")), staff],
    ),
    session.may("guest") ? roomList() : h("div.rooms"),
    h(
      "footer",
      user
        ? link("profile", user.nickname || user.email || t("nav.profile"))
        : link("sign-in", undefined, "profile"),
      h("div.row.apart", languageSwitch(), themeSwitch()),
    ),
  );
}

/** The Chat link leads back to the conversation that was last open. */
function markPlace(app) {
  const { name } = here();
  for (const node of app.querySelectorAll("[data-place]")) {
    node.ariaCurrent = node.dataset.place === name ? "page" : null;
    if (name === "chat" && node.dataset.place === name) node.href = location.hash || addressOf(name);
  }
}

export function buildShell(app, outlet) {
  const setOpen = (isOpen) => {
    if (isOpen === app.classList.contains("open")) return;
    app.classList.toggle("open", isOpen);
    opener.ariaExpanded = String(isOpen);
    for (const node of [skip, top, main, tabs]) node.inert = isOpen;
    (isOpen ? side.querySelector(".shut") : opener).focus();
  };
  const close = () => setOpen(false);
  const opener = iconButton("menu", t("nav.menu"), () => setOpen(true), {
    "aria-expanded": "false",
    "aria-controls": "side",
  });
  const skip = h(
    "button.skip",
    { type: "button", onclick: () => outlet.querySelector("h1").focus() },
    t("skip"),
  );
  const top = h(
    "header.top",
    opener,
    brand(),
    session.may("guest") && iconButton("plus", t("new"), () => go("chat")),
  );
  const side = sidebar(close);
  const main = h("main", announcementBanner(), outlet);
  const tabs = h("nav.tabs", { "aria-label": t("nav.views"), hidden: !session.may("guest") }, links("main"));
  side.addEventListener("click", (event) => event.target.closest("a") && close());
  side.addEventListener("keydown", (event) => event.key === "Escape" && close());
  matchMedia("(max-width: 52rem)").addEventListener("change", close);
  fill(app, skip, top, side, h("div.scrim", { onclick: close }), main, tabs);
  for (const type of ["hashchange", "addresschange"]) addEventListener(type, () => markPlace(app));
  addEventListener(
    "nicknamechange",
    ({ detail }) => detail && fill(side.querySelector("footer .clipped"), detail),
  );
  markPlace(app);
}
