// Calls to the service. An expired token is renewed once, and a failure becomes words for the member.

import { restart, session } from "./session.js";
import { locale, site, t } from "./words.js";

export class ApiError extends Error {
  constructor(message, status, field) {
    super(message);
    Object.assign(this, { status, field });
  }
}

const isCode = (text) => /^[a-z_]+$/.test(text);

async function failure(response) {
  const body = await response.json().catch(() => ({}));
  const [field, problems] = Object.entries(body.details?.fieldErrors ?? {})[0] ?? [];
  const said = [problems?.[0], body.message, body.error].find((text) => text && !isCode(text));
  const known = site.words[`error.${body.error}`];
  const usual = { 404: "not_found", 413: "too_large", 429: "too_often" }[response.status] ?? "failed";
  const message = known ?? (response.status === 413 || !said ? t(`error.${usual}`) : said);
  return new ApiError([message, body.reason].filter(Boolean).join(" "), response.status, field);
}

const headers = (token) => ({
  "Accept-Language": locale,
  ...(token && { Authorization: `Bearer ${token}` }),
});

const asJson = (method, path, body, signal) => (token) =>
  fetch(path, {
    method,
    signal,
    headers: { ...headers(token), ...(body && { "Content-Type": "application/json" }) },
    body: body && JSON.stringify(body),
  }).catch((error) => Promise.reject(signal?.aborted ? error : new ApiError(t("offline"))));

async function refresh(expired) {
  const { token, refreshToken } = session.tokens ?? {};
  if (token && token !== expired) return;
  const response = await asJson("POST", "api/auth/refresh", { refreshToken })();
  if (response.ok) return session.keep(await response.json());
  if (response.status < 429) {
    session.forget();
    restart("#/sign-in", t("account.expired"));
  }
  throw await failure(response);
}

// A refresh token works once, so calls and tabs take turns. Locks exist only on https and localhost.
let queue = Promise.resolve();
const inTurn = (work) => navigator.locks?.request("dietbot", work) ?? (queue = queue.then(work, work));

async function authorised(send) {
  const token = session.tokens?.token;
  let response = await send(token);
  if (response.status === 401 && token) {
    await inTurn(() => refresh(token));
    response = await send(session.tokens?.token);
  }
  if (!response.ok) throw await failure(response);
  return response;
}

export const call = (...request) => authorised(asJson(...request));

export const send = async (method, path, body) => (await call(method, path, body)).json();

export function get(path, query = {}) {
  const given = new URLSearchParams(
    Object.entries(query).filter(([, value]) => value !== undefined),
  ).toString();
  return send("GET", given ? `${path}?${given}` : path);
}

/** `fetch` cannot report an upload's progress. `onProgress` gets the share that has been sent. */
export async function upload(path, form, onProgress) {
  const post = (token) =>
    new Promise((resolve, reject) => {
      const request = new XMLHttpRequest();
      request.open("POST", path);
      for (const header of Object.entries(headers(token))) request.setRequestHeader(...header);
      request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
      request.upload.onload = () => onProgress(1);
      request.onload = () => resolve(new Response(request.responseText, { status: request.status }));
      request.onerror = () => reject(new ApiError(t("offline")));
      request.send(form);
    });
  return authorised(post);
}
