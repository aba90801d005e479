// The server writes the catalog of the chosen language into the page.

export const site = JSON.parse(document.querySelector("#site").textContent);

// The service guesses the time zone from the country, so a change of language must keep the country.
const country = /-([A-Z]{2})\b/.exec(navigator.language)?.[1];
const script = site.language === "zh-TW" ? "zh-Hant" : site.language;
export const locale = country && !site.language.endsWith(country) ? `${script}-${country}` : site.language;

export function t(key, values = {}) {
  if (!(key in site.words)) throw new Error(`No string for ${key}`);
  return site.words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** For a name that the server chose, and that a later version may add to. */
export const named = (group, name) => site.words[`${group}.${name}`] ?? name;

export const number = (value) =>
  value.toLocaleString(locale, { maximumFractionDigits: Math.abs(value) < 10 ? 1 : 0 });

export function day(iso, parts = { year: "numeric", month: "short", day: "numeric" }) {
  const date = new Date(iso.length === 10 ? `${iso}T12:00` : iso);
  return Number.isNaN(date.valueOf()) ? iso : date.toLocaleString(locale, parts);
}

export const moment = (iso) => day(iso, { dateStyle: "medium", timeStyle: "short" });

export const size = (bytes) =>
  bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} kB` : `${number(bytes / 2 ** 20)} MB`;

/** So that a screen reader picks the right voice for text in the other language. */
export const languageOf = (text) =>
  10 * (text.match(/\p{Script=Han}/gu)?.length ?? 0) > text.length ? "zh-TW" : "en";
