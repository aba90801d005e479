// For the nutritionist: the documents that answers may cite.

import { get, send } from "../lib/api.js";
import { askFirst } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { card, pager, view } from "../lib/layout.js";
import { badge, empty, guarded, region, toast } from "../lib/states.js";
import { day, named, size, t } from "../lib/words.js";
import { uploader } from "./uploads.js";

const PAGE_SIZE = 50;
const TONES = { ingested: "good", failed: "bad" };

function row(doc, reload) {
  const path = `api/rag/documents/${encodeURIComponent(doc.id)}`;
  const name = doc.title || doc.filename;
  const reindex = guarded(async () => {
    const read = await send("POST", `${path}/reindex`);
    if (read.status !== "failed") toast(t("documents.reindexed", { name }));
    reload();
  });
  const remove = () =>
    askFirst(
      {
        title: t("documents.delete"),
        action: t("delete"),
        kind: "danger",
        send: () => send("DELETE", path),
        done: reload,
      },
      h("p", t("documents.delete_what", { name })),
    );
  const facts = [
    doc.year,
    doc.filename !== name && doc.filename,
    doc.sizeBytes && size(doc.sizeBytes),
    doc.chunkCount && t("documents.passages", { count: doc.chunkCount }),
    doc.createdAt && t("documents.added_on", { date: day(doc.createdAt) }),
  ];
  return h(
    "li",
    h(
      "div.grow",
      h("a.lead", { href: doc.fileUrl, target: "_blank", rel: "noopener" }, name),
      h("p.note", facts.filter(Boolean).join(" · ")),
      doc.errorMessage && h("p.failure", doc.errorMessage),
    ),
    h(
      "div.row",
      doc.isPending && badge("old", t("documents.pending")),
      badge(TONES[doc.status], named("documents.status", doc.status)),
      iconButton("refresh", t("documents.reindex", { name }), reindex, { "data-key": doc.id }),
      iconButton("trash", t("documents.delete_named", { name }), remove),
    ),
  );
}

export function documentsView() {
  let page = 1;
  const list = region(async (reload) => {
    const { total, items } = await get("api/rag/documents", {
      limit: PAGE_SIZE,
      offset: (page - 1) * PAGE_SIZE,
    });
    if (total && !items.length) return reload((page -= 1));
    if (!total) return card(null, empty("documents", t("documents.empty"), t("documents.empty_why")));
    return [
      card(
        t("documents.count", { count: total }),
        h(
          "ul.listing",
          items.map((doc) => row(doc, reload)),
        ),
      ),
      pager(page, Math.ceil(total / PAGE_SIZE), (to) => list.turn(() => (page = to))),
    ];
  });
  return view(t("nav.documents"), t("documents.about"), uploader(list.reload), list);
}
