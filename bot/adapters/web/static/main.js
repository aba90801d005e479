// Starts the page, and shows the view that the address names.

import { here, renameAddress } from "./lib/address.js";
import { get } from "./lib/api.js";
import { backFromDiscord } from "./lib/discord.js";
import { fill, h } from "./lib/dom.js";
import { view } from "./lib/layout.js";
import { followOtherTabs, session } from "./lib/session.js";
import { empty, problem, toast } from "./lib/states.js";
import { thisTab } from "./lib/store.js";
import { site, t } from "./lib/words.js";
import { PLACES } from "./places.js";
import { buildShell } from "./shell.js";

const outlet = h("div.outlet");
let visits = 0;

async function viewOf({ name, argument }) {
  const place = Object.hasOwn(PLACES, name) && PLACES[name];
  if (place && (!place.role || session.may(place.role))) {
    const show = await place.load().catch(() => null);
    return show
      ? show(argument)
      : view(
          t(`nav.${name}`),
          null,
          problem(t("offline"), () => location.reload()),
        );
  }
  if (place && !session.user) {
    thisTab.set("wanted", location.hash);
    renameAddress("sign-in");
    return viewOf(here());
  }
  const home = h("a.button", { href: "#/chat" }, t("nav.chat"));
  return view(
    t("error.no_view"),
    null,
    empty("search", t(place ? "error.not_yours" : "error.not_found"), null, home),
  );
}

async function route() {
  const visit = ++visits;
  if (visit > 1) for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const node = await viewOf(here());
  if (visit !== visits) return;
  fill(outlet, node);
  const heading = node.querySelector("h1");
  document.title = `${heading.textContent} · ${site.name}`;
  if (visit > 1) heading.focus({ preventScroll: true });
  node.shown?.();
}

async function start() {
  const app = document.querySelector("#app");
  try {
    await backFromDiscord().catch((error) => toast(error.message, "bad"));
    session.options = await get("api/auth/options");
    if (session.user) {
      const user = await get("api/auth/me");
      session.keep({ ...session.tokens, user });
    }
  } catch (error) {
    return fill(app, h("main", view(site.name, null, problem(error.message, start))));
  }
  followOtherTabs();
  buildShell(app, outlet);
  addEventListener("hashchange", route);
  await route();
  if (thisTab.get("note")) toast(thisTab.get("note"));
  thisTab.set("note", null);
}

start();
