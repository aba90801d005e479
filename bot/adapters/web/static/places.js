// Every view: the least role that may open it, and its module, which loads when first needed.

const place = (role, group, load) => ({ role, group, load });

export const PLACES = {
  chat: place("guest", "main", async () => (await import("./chat/index.js")).chatView),
  diary: place("guest", "main", async () => (await import("./views/diary.js")).diaryView),
  editions: place("guest", "main", async () => (await import("./views/editions.js")).editionsView),
  notices: place("guest", "main", async () => (await import("./views/notices.js")).noticesView),
  clients: place("nutritionist", "staff", async () => (await import("./views/clients.js")).clientsView),
  documents: place("nutritionist", "staff", async () => (await import("./views/documents.js")).documentsView),
  lineages: place("nutritionist", "staff", async () => (await import("./views/lineages.js")).lineagesView),
  admin: place("admin", "staff", async () => (await import("./views/admin.js")).adminView),
  profile: place("member", null, async () => (await import("./views/profile.js")).profileView),
  "sign-in": place(null, null, async () => (await import("./views/account.js")).signInView),
  register: place(null, null, async () => (await import("./views/account.js")).registerView),
};
