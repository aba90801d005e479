import { errand } from "../chat/errand.js";
import { addressOf } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { oneLine } from "../lib/forms.js";
import { button, view } from "../lib/layout.js";
import { session } from "../lib/session.js";
import { guarded } from "../lib/states.js";
import { t } from "../lib/words.js";
import { period } from "./period.js";

const clockIn = (timeZone) => new Date().toLocaleString("en", { timeZone, timeStyle: "short" });

/** A wrong zone puts meals on the wrong day, and only the browser knows where it is. */
function zonePrompt({ time_zone: zone, is_zone_chosen: isChosen }, reload) {
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  try {
    if (isChosen || clockIn(zone) === clockIn(own)) return null;
  } catch {
    // The server's own clock, which has a name that the browser does not know.
  }
  const adopt = guarded(() => errand(t("nav.profile"), { message: `/profile time zone: ${own}` }, reload));
  return h("div.callout", h("p", t("diary.other_zone", { zone, own })), button(t("diary.use_zone"), adopt));
}

function targetPrompt() {
  const where = session.user ? "profile" : "chat";
  return h(
    "div.callout",
    h("p", t("diary.no_target")),
    h("a.button", { href: addressOf(where) }, t(`nav.${where}`)),
  );
}

export function diaryView() {
  const edit = (entry) => errand(t("diary.edit", entry), { button: entry.edit }, days.reload);
  const warning = (diary) => zonePrompt(diary, days.reload);
  const days = period({ edit, warning, prompt: (diary) => diary.lacks_energy_target && targetPrompt() });
  const log = async (meal) => {
    const { buttons } = await errand(t("nav.diary"), { message: `/log ${meal}` }, days.reload);
    return buttons.length > 0; // a meal that was not understood comes with none, and stays to be reworded
  };
  const about = t(session.user ? "diary.about" : "diary.about_guest");
  return view(t("nav.diary"), about, oneLine(t("diary.what"), t("diary.log"), log), days);
}
