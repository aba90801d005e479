// The member's details, sharing, linked accounts and data.

import { errand } from "../chat/errand.js";
import { get, send } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { choice, field, form, oneLine, submit, tick } from "../lib/forms.js";
import { button, card, view } from "../lib/layout.js";
import { guarded, region, toast } from "../lib/states.js";
import { t } from "../lib/words.js";
import { accountCard } from "./settings.js";

const listed = (text) =>
  text
    .split(/[,，、;；\n]/)
    .map((part) => part.trim())
    .filter(Boolean);

function detailsCard(profile, reload) {
  const save = async ({ nickname, gender, taboo, disease, ...measures }) => {
    const figures = Object.entries(measures).map(([name, value]) => [name, value ? Number(value) : null]);
    const edited = (name, text) => (text === profile[name].join(", ") ? null : listed(text));
    const lists = { taboo: edited("taboo", taboo), disease: edited("disease", disease) };
    const changes = {
      nickname: nickname || null,
      gender: gender || null,
      ...lists,
      ...Object.fromEntries(figures),
    };
    const saved = await send("PUT", "api/user/profile", changes);
    dispatchEvent(new CustomEvent("nicknamechange", { detail: saved.nickname }));
    toast(t("profile.saved"));
    reload();
  };
  const figure = (name, step) =>
    field(t(`profile.${name}`), name, {
      type: "number",
      min: 1,
      step,
      inputmode: "decimal",
      value: profile[name],
    });
  const list = (name) =>
    field(t(`profile.${name}`), name, { value: profile[name].join(", "), hint: t(`profile.${name}_hint`) });
  const sexes = [
    ["", "–"],
    ["Female", t("profile.female")],
    ["Male", t("profile.male")],
  ];
  return card(
    t("profile.details"),
    form(
      save,
      field(t("profile.nickname"), "nickname", { value: profile.nickname, maxlength: 40 }),
      h(
        "div.grid.fields",
        figure("age", 1),
        choice(t("profile.gender"), "gender", sexes.slice(profile.gender ? 1 : 0), profile.gender),
        figure("height", "any"),
        figure("weight", "any"),
      ),
      h("div.grid", list("taboo"), list("disease")),
      h("div.row", submit(t("save"))),
    ),
  );
}

function wordsCard(command, reload) {
  const tell = async (text) => errand(t("nav.profile"), { message: `/profile ${text}` }, reload);
  return card(
    t("profile.more"),
    h("p.muted", t("profile.more_how")),
    oneLine(t("profile.more_example"), t("send"), tell),
    h("div.row", command("profile.everything", "/profile")),
  );
}

function sharingCard({ sharing, available, number }) {
  const onchange = async ({ target }) => {
    try {
      await send("PUT", "api/sharing", { sharing: target.checked });
      toast(t(target.checked ? "profile.sharing_on" : "profile.sharing_off"));
    } catch (error) {
      target.checked = !target.checked;
      toast(error.message, "bad");
    }
  };
  return (
    available &&
    card(
      t("profile.sharing"),
      h("p.muted", t("profile.sharing_what", { number })),
      tick(t("profile.share"), { checked: sharing, onchange }),
    )
  );
}

export function profileView() {
  const content = region(async (reload) => {
    const [profile, sharing] = await Promise.all([get("api/user/profile"), get("api/sharing")]);
    const command = (key, message) =>
      button(
        t(key),
        guarded(() => errand(t(key), { message }, reload)),
      );
    return [
      sharing.waiting > 0 &&
        h("div.callout", h("p", t("profile.waiting")), command("profile.review", "/pending")),
      detailsCard(profile, reload),
      wordsCard(command, reload),
      sharingCard(sharing),
      card(
        t("profile.data"),
        h(
          "div.row",
          command("profile.export", "/export"),
          command("profile.link", "/link"),
          command("profile.forget", "/forget"),
        ),
      ),
      accountCard(),
    ];
  });
  return view(t("nav.profile"), t("profile.about"), content);
}
