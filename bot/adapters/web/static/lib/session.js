// Who is signed in. Tokens last as long as the tab, unless the member asks to stay signed in.

import { forgetDrafts, thisDevice, thisTab } from "./store.js";

const KEY = "session";
const RANKS = ["guest", "member", "nutritionist", "admin"];

function stored() {
  try {
    return JSON.parse(thisTab.get(KEY) ?? thisDevice.get(KEY));
  } catch {
    return null;
  }
}

export const session = {
  /** What the operator allows: guests, registration, discord. */
  options: {},
  get tokens() {
    return stored();
  },
  get user() {
    return stored()?.user;
  },
  may(role) {
    const rank = this.user ? RANKS.indexOf(this.user.access) : this.options.guests ? 0 : -1;
    return rank >= RANKS.indexOf(role);
  },
  keep(value, stays = Boolean(thisDevice.get(KEY))) {
    thisDevice.set(KEY, stays && JSON.stringify(value));
    thisTab.set(KEY, !stays && JSON.stringify(value));
  },
  forget() {
    thisDevice.set(KEY, null);
    thisTab.set(KEY, null);
  },
};

/** Loads the page afresh, so that nothing of one person stays on screen for the next. */
export function restart(address, note) {
  thisTab.set("note", note);
  history.replaceState(null, "", address);
  location.reload();
}

/** Signing in or out in another tab holds here too. */
export function followOtherTabs() {
  const id = session.user?.id;
  addEventListener("storage", () => {
    if (session.user?.id === id) return;
    if (id) forgetDrafts();
    restart("#/chat");
  });
}
