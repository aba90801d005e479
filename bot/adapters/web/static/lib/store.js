// Browsers may refuse storage or run out of it. The page then works on, and remembers less.

function shelf(name) {
  return {
    get(key) {
      try {
        return window[name].getItem(`dietbot.${key}`);
      } catch {
        return null;
      }
    },
    set(key, value) {
      try {
        if (value) window[name].setItem(`dietbot.${key}`, value);
        else window[name].removeItem(`dietbot.${key}`);
      } catch {
        // see above
      }
    },
  };
}

export const thisTab = shelf("sessionStorage");
export const thisDevice = shelf("localStorage");

export function forgetDrafts() {
  try {
    for (const key of Object.keys(sessionStorage))
      if (key.startsWith("dietbot.draft.")) sessionStorage.removeItem(key);
  } catch {
    // see above
  }
}

/** A choice that the server needs in order to write the page. */
export function prefer(name, value) {
  document.cookie = `dietbot_${name}=${value}; max-age=31536000; path=/; samesite=lax`;
}
