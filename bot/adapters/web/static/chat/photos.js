// The photos that wait to be sent with a message.

import { fill, h } from "../lib/dom.js";
import { icon, iconButton } from "../lib/icons.js";
import { announce, toast } from "../lib/states.js";
import { t } from "../lib/words.js";

const MAX_PHOTOS = 10;
const MAX_BYTES = 10_000_000;
const LONGEST_SIDE = 1600;
const HEIC = /hei[cf]$/i;

/** Drawing it again turns it upright, makes it small, and leaves its GPS position on the phone. */
async function redrawn(file) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = h("canvas", { width, height });
  const context = Object.assign(canvas.getContext("2d"), {
    fillStyle: "white",
    imageSmoothingQuality: "high",
  });
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return canvas.toDataURL("image/jpeg", 0.9);
}

const asDataUrl = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    Object.assign(reader, { onload: () => resolve(reader.result), onerror: reject }).readAsDataURL(blob);
  });

async function read(file) {
  try {
    return { url: await redrawn(file), name: file.name, canShow: true };
  } catch {
    // Most browsers cannot read an iPhone's format, but the server can.
    if (!HEIC.test(file.type || file.name)) throw new Error(t("photo.unreadable", file));
    if (file.size > MAX_BYTES)
      throw new Error(t("photo.too_large", { name: file.name, limit: MAX_BYTES / 1e6 }));
    return { url: await asDataUrl(new Blob([file], { type: "image/heic" })), name: file.name };
  }
}

export class Tray {
  node = h("ul.tray", { "aria-label": t("photo.waiting") });
  photos = [];
  ready = Promise.resolve();

  constructor(afterRemoval) {
    this.afterRemoval = afterRemoval;
  }

  add(files) {
    for (const file of files) {
      this.ready = this.ready.then(() => this.#addOne(file)).catch((error) => toast(error.message, "bad"));
    }
  }

  async #addOne(file) {
    if (this.photos.length >= MAX_PHOTOS) throw new Error(t("photo.too_many", { limit: MAX_PHOTOS }));
    const photo = await read(file);
    this.set([...this.photos, photo]);
    announce(t("photo.added", file));
  }

  set(photos) {
    this.photos = photos;
    fill(
      this.node,
      photos.map((photo) => this.#thumbnail(photo)),
    );
  }

  #thumbnail(photo) {
    const remove = () => {
      this.set(this.photos.filter((other) => other !== photo));
      this.afterRemoval();
    };
    const shown = photo.canShow ? h("img", { src: photo.url, alt: photo.name }) : icon("photo");
    return h("li", shown, iconButton("close", t("photo.remove", photo), remove));
  }
}
