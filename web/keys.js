// Which keys are the program's, and which stay the browser's.

import { showWarning } from "./messages.js";

/** These reload the page and open the browser's tools, which a person must always be able to do. */
const BROWSER_KEYS = ["F5", "F12"];

/** Keeps the browser from acting on plain keys, and on those of `withCommand` with Ctrl or Cmd. */
export function claimKeys(canvas, withCommand) {
  const isClaimed = (event) =>
    event.ctrlKey || event.metaKey
      ? withCommand.includes(event.key.toUpperCase())
      : event.target === canvas && !BROWSER_KEYS.includes(event.key);
  // Firefox opens its menu as Alt comes up.
  for (const type of ["keydown", "keyup"]) {
    addEventListener(type, (event) => isClaimed(event) && event.preventDefault(), { capture: true });
  }
}

/** Pastes as Ctrl+V would, if the browser lets the page read the clipboard. */
export async function requestPaste() {
  try {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", await navigator.clipboard.readText());
    // Firefox leaves out the data of a clipboard event that a script has made.
    document.dispatchEvent(Object.assign(new Event("paste"), { clipboardData }));
  } catch {
    showWarning("The browser does not let this button paste. Press Ctrl+V instead.");
  }
}
