// A chat command run from another view and answered in a dialog, so that the page and the chat bots
// change a diary or a profile by the same code.

import { send } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { loading, problem } from "../lib/states.js";
import { renderReply } from "./reply.js";
import { takeTurn } from "./stream.js";

export const ERRAND_ROOM = "page-errands";

const turn = (fields) => takeTurn({ thread_id: ERRAND_ROOM, ...fields });

/** Resolves to the first reply, and rejects if there is none. `changed` runs when the dialog closes. */
export async function errand(title, fields, changed) {
  const place = h("div", { tabindex: -1, autofocus: true });
  const finish = () => {
    changed();
    // No list shows this room, so its history must not be kept.
    send("DELETE", `api/chat_rooms/${ERRAND_ROOM}`).catch(() => null);
  };
  const press = async (choice) => {
    fill(place, loading());
    place.focus();
    try {
      fill(place, renderReply(await turn({ button: choice.data }), press));
    } catch (error) {
      fill(
        place,
        problem(error.message, () => press(choice)),
      );
    }
    if (!dialog.open) finish();
  };
  const reply = await turn(fields);
  fill(place, renderReply(reply, press));
  place.ariaLive = "polite";
  const dialog = openDialog(title, place);
  dialog.addEventListener("close", finish);
  return reply;
}
