import { renameAddress } from "../lib/address.js";
import { Conversation } from "./conversation.js";

const open = new Map();
let unstarted = null;

// crypto.randomUUID exists only on https and localhost, and a clinic may try the page on its own network.
const newRoomId = () => [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(16)).join("-");

function start() {
  const conversation = new Conversation(newRoomId(), {
    isNew: true,
    onStart() {
      open.set(conversation.id, conversation);
      unstarted = null;
      if (conversation.node.isConnected) renameAddress("chat", conversation.id);
    },
  });
  return conversation;
}

export function chatView(id) {
  if (id && !open.has(id)) open.set(id, new Conversation(id, { isNew: false }));
  const conversation = id ? open.get(id) : (unstarted ??= start());
  return Object.assign(conversation.node, { shown: () => conversation.shown() });
}

addEventListener("roomdeleted", ({ detail: id }) => open.delete(id));
