// Addresses are `#/view/argument`, so the server has one page to serve.

export const addressOf = (name, argument) => `#/${name}${argument ? `/${encodeURIComponent(argument)}` : ""}`;

export function here() {
  const [, name = "", argument = ""] = location.hash.split("/");
  try {
    return { name: name || "chat", argument: decodeURIComponent(argument) };
  } catch {
    return { name, argument: "" };
  }
}

export function go(name, argument) {
  location.hash = addressOf(name, argument);
}

/** The view on screen stays, under another address. */
export function renameAddress(name, argument) {
  history.replaceState(null, "", addressOf(name, argument));
  dispatchEvent(new Event("addresschange"));
}
