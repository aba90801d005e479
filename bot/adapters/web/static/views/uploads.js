// Adding documents, one after another, with the progress of each.

import { upload } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { button } from "../lib/layout.js";
import { announce, badge } from "../lib/states.js";
import { t } from "../lib/words.js";

async function sendFile(file, state) {
  const bar = h("progress", { max: 1, value: 0, "aria-label": file.name });
  const stage = h("small.muted", t("documents.sending", { percent: 0 }));
  fill(state, bar, stage);
  const form = new FormData();
  form.append("file", file);
  const response = await upload("api/rag/documents", form, (share) => {
    if (share < 1) bar.value = share;
    else bar.removeAttribute("value");
    stage.textContent =
      share < 1 ? t("documents.sending", { percent: Math.floor(100 * share) }) : t("documents.reading");
  });
  const added = await response.json();
  if (added.status === "failed") throw new Error(added.errorMessage);
  return t(response.status === 201 ? "documents.added" : "documents.duplicate");
}

export function uploader(changed) {
  const rows = h("ul.listing");
  const box = h("div.card", { hidden: true }, rows);
  let queue = Promise.resolve();
  const add = (file) => {
    const state = h("div.grow", h("small.muted", t("documents.queued")));
    box.hidden = false;
    rows.append(h("li", h("span.grow", file.name), state));
    queue = queue
      .then(async () => fill(state, badge("good", await sendFile(file, state))))
      .catch((error) => fill(state, h("p.failure", error.message)))
      .then(() => announce(`${file.name}: ${state.textContent}`))
      .then(changed);
  };
  const onchange = () => {
    [...input.files].forEach(add);
    input.value = "";
  };
  const input = h("input", {
    type: "file",
    multiple: true,
    accept: ".pdf,.docx,.txt,.md,.html,.htm",
    hidden: true,
    onchange,
  });
  const over = (isOver) => (event) => {
    event.preventDefault();
    zone.classList.toggle("dropping", isOver);
    if (event.type === "drop") [...event.dataTransfer.files].forEach(add);
  };
  const zone = h(
    "div.dropzone",
    { ondragover: over(true), ondragleave: over(false), ondrop: over(false) },
    h("span.emblem", icon("upload")),
    h("p.muted", t("documents.drop")),
    button(t("documents.choose"), () => input.click(), "primary"),
    input,
  );
  return [zone, box];
}
