// The account itself: Discord, the password, and signing out.

import { addressOf } from "../lib/address.js";
import { send } from "../lib/api.js";
import { askFirst } from "../lib/dialog.js";
import { goToDiscord } from "../lib/discord.js";
import { h } from "../lib/dom.js";
import { field } from "../lib/forms.js";
import { button, card } from "../lib/layout.js";
import { restart, session } from "../lib/session.js";
import { badge, guarded, toast } from "../lib/states.js";
import { forgetDrafts } from "../lib/store.js";
import { t } from "../lib/words.js";
import { newPassword } from "./account.js";

function changePassword() {
  askFirst(
    {
      title: t("account.change_password"),
      action: t("save"),
      send: async (passwords) => session.keep(await send("POST", "api/auth/password", passwords)),
      done: () => toast(t("account.password_changed")),
    },
    field(t("account.current_password"), "password", {
      type: "password",
      required: true,
      autocomplete: "current-password",
      autofocus: true,
    }),
    newPassword(t("account.new_password"), "newPassword"),
  );
}

async function signOut() {
  // With no connection, the tokens are still taken off this device.
  await send("POST", "api/auth/logout").catch(() => null);
  session.forget();
  forgetDrafts();
  restart(addressOf("sign-in"), t("account.signed_out"));
}

export function accountCard() {
  const { email, access, hasDiscord } = session.user;
  return card(
    t("account.heading"),
    h(
      "div.row",
      email,
      badge("", t(`role.${access}`)),
      hasDiscord && badge("good", t("account.has_discord")),
    ),
    h(
      "div.row",
      session.options.discord &&
        !hasDiscord &&
        button(
          t("account.join_discord"),
          guarded(() => goToDiscord()),
        ),
      email && button(t("account.change_password"), changePassword),
      button(t("account.sign_out"), guarded(signOut)),
    ),
  );
}
