// Signing in and registering.

import { addressOf } from "../lib/address.js";
import { send } from "../lib/api.js";
import { goToDiscord } from "../lib/discord.js";
import { h } from "../lib/dom.js";
import { field, form, submit, tick } from "../lib/forms.js";
import { button, card, view } from "../lib/layout.js";
import { restart, session } from "../lib/session.js";
import { guarded } from "../lib/states.js";
import { thisTab } from "../lib/store.js";
import { t } from "../lib/words.js";

const MIN_PASSWORD_CHARS = 8;

const email = () =>
  field(t("account.email"), "email", { type: "email", required: true, autocomplete: "username" });

export const newPassword = (label, name) =>
  field(label, name, {
    type: "password",
    required: true,
    minlength: MIN_PASSWORD_CHARS,
    autocomplete: "new-password",
    hint: t("account.password_rule", { least: MIN_PASSWORD_CHARS }),
  });

function accountView(name, path, other, ...fields) {
  const enter = async ({ stays, keepGuestData, ...values }) => {
    const body = { ...values, keepGuestData: Boolean(keepGuestData) };
    session.keep(await send("POST", path, body), Boolean(stays));
    const wanted = thisTab.get("wanted");
    thisTab.set("wanted", null);
    restart(wanted ?? addressOf("chat"));
  };
  const details = form(enter, fields, tick(t("account.stay"), { name: "stays" }), submit(t(`nav.${name}`)));
  const viaDiscord = guarded(() => goToDiscord(details.elements.stays.checked));
  const node = view(
    t(`nav.${name}`),
    t("account.about"),
    card(null, details, session.options.discord && button(t("account.discord"), viaDiscord)),
    h(
      "div.stack.tight.centred-text",
      other && h("a", { href: addressOf(other) }, t(`account.to_${other}`)),
      session.options.guests && h("a", { href: addressOf("chat") }, t("account.as_guest")),
    ),
  );
  node.classList.add("narrow");
  return node;
}

export const signInView = () =>
  accountView(
    "sign-in",
    "api/auth/login",
    session.options.registration && "register",
    email(),
    field(t("account.password"), "password", {
      type: "password",
      required: true,
      autocomplete: "current-password",
    }),
  );

export const registerView = () =>
  accountView(
    "register",
    "api/auth/register",
    "sign-in",
    field(t("profile.nickname"), "nickname", { required: true, maxlength: 40, autocomplete: "nickname" }),
    email(),
    newPassword(t("account.password"), "password"),
    session.options.guests && tick(t("account.keep_guest"), { name: "keepGuestData" }),
  );
