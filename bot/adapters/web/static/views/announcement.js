// The operator's current announcement, until the reader has put it away.

import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { icon, iconButton } from "../lib/icons.js";
import { session } from "../lib/session.js";
import { thisDevice } from "../lib/store.js";
import { t } from "../lib/words.js";

const banner = h("section.callout.announcement", { "aria-label": t("admin.announcement"), hidden: true });

async function show() {
  const current = await get("api/announcements/current").catch(() => null);
  const version = current && JSON.stringify([current.id, current.title, current.content]);
  banner.hidden = !current || thisDevice.get("announcement") === version;
  if (banner.hidden) return;
  const dismiss = () => {
    thisDevice.set("announcement", version);
    banner.hidden = true;
    document.querySelector("main h1").focus();
  };
  const text = h("p.verbatim", h("strong", current.title), "  ", current.content);
  fill(banner, icon("notices"), text, iconButton("close", t("dismiss"), dismiss));
}

export function announcementBanner() {
  if (session.options.announcement) show();
  return banner;
}
