// The page's two downloads: the program, and a replay that the address names.

import { MOST_FILE_BYTES } from "./files.js";
import { Failure } from "./messages.js";

/** Fetches and compiles the program, and shows how far that is. */
export async function fetchProgram(progress) {
  let bytes;
  try {
    const response = await fetch(new URL("voidbreaker_bg.wasm", import.meta.url));
    bytes = await readBody(response, (count) => (progress.value = count));
  } catch (error) {
    throw new Failure("The game could not be fetched", "Check the connection, and reload.", error);
  }
  progress.removeAttribute("value");
  // Compiling as it streams would need the host to send the right type.
  return WebAssembly.compile(bytes);
}

export async function fetchReplay(address) {
  const refuseHuge = (count) => {
    if (count > MOST_FILE_BYTES) throw new Error(`it is larger than ${MOST_FILE_BYTES >> 20} MiB`);
  };
  try {
    const bytes = await readBody(await fetch(address), refuseHuge);
    return { name: address.pathname.split("/").pop() || "replay.vbr", bytes };
  } catch (error) {
    // A browser does not tell a host that is down from one that forbids the reading.
    const advice =
      error instanceof TypeError
        ? "Its host may be down, or may not let other sites read it. If you can download it, drop it on the editor."
        : "Ask for the link again, or for the file itself.";
    throw new Failure("The replay could not be fetched", advice, `${address}: ${error.message}`);
  }
}

/** Reads a whole answer, and tells `onCount` how many bytes it has after each piece. */
async function readBody(response, onCount) {
  if (!response.ok) throw new Error(`the host answered ${response.status}`);
  const reader = response.body.getReader();
  const pieces = [];
  let count = 0;
  try {
    for (let read; !(read = await reader.read()).done;) {
      pieces.push(read.value);
      onCount((count += read.value.length));
    }
  } finally {
    reader.cancel().catch(() => {});
  }
  const bytes = new Uint8Array(count);
  let offset = 0;
  for (const piece of pieces) {
    bytes.set(piece, offset);
    offset += piece.length;
  }
  return bytes;
}
