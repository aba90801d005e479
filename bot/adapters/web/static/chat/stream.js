import { ApiError, call } from "../lib/api.js";
import { t } from "../lib/words.js";

async function* events(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let held = "";
  for (let chunk; !(chunk = await reader.read()).done;) {
    const lines = chunk.value.split("\n");
    lines[0] = held + lines[0];
    held = lines.pop();
    for (const line of lines) if (line.startsWith("data:")) yield JSON.parse(line.slice("data:".length));
  }
}

/** Take one turn. `hear` gets the events on the way; the result is the `done` event. */
export async function takeTurn(body, { signal, hear } = {}) {
  const response = await call("POST", "api/chat", body, signal);
  let last;
  try {
    for await (last of events(response)) hear?.(last);
  } catch (error) {
    if (signal?.aborted) throw error;
  }
  if (last?.type === "done") return last;
  throw new ApiError(last?.type === "error" ? last.content : t("error.cut_off"));
}
