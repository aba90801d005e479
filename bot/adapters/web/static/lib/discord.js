// Signing in with Discord. The service sends the browser back with the outcome after the #.

import { addressOf, renameAddress } from "./address.js";
import { send } from "./api.js";
import { askFirst } from "./dialog.js";
import { h } from "./dom.js";
import { restart, session } from "./session.js";
import { thisTab } from "./store.js";
import { site, t } from "./words.js";

export async function goToDiscord(stays) {
  const { url } = await send("POST", "api/auth/discord/start");
  thisTab.set("discord", JSON.stringify({ stays }));
  location.assign(url);
}

/** A link from someone else could otherwise have a member keep their diary in a stranger's account. */
function confirmStranger(tokens) {
  const { nickname, email } = tokens.user;
  askFirst(
    {
      title: t("nav.sign-in"),
      action: t("nav.sign-in"),
      send: () => session.keep(tokens, false),
      done: () => restart(addressOf("chat")),
    },
    h("p", t("account.from_a_link", { name: email ?? nickname ?? "Discord" })),
  );
}

export async function backFromDiscord() {
  const outcome = new URLSearchParams(location.hash.slice(1));
  const [refreshToken, error] = [outcome.get("refreshToken"), outcome.get("error")];
  if (!refreshToken && !error) return;
  const begun = JSON.parse(thisTab.get("discord"));
  thisTab.set("discord", null);
  renameAddress(session.user ? "profile" : error ? "sign-in" : "chat");
  if (error) throw new Error(site.words[`discord.${error}`] ?? t("error.failed"));
  const tokens = await send("POST", "api/auth/refresh", { refreshToken });
  if (begun) session.keep(tokens, begun.stays);
  else confirmStranger(tokens);
}
