// How long the program runs: until the page is left, or until a crash, after which nothing may
// call into it but the rescue of its replay.

import { addressWith } from "./address.js";
import { Failure, offerLink, showFailure } from "./messages.js";

const stop = new AbortController();
/** Ends every listener that calls the program, when that crashes. */
export const whileRunning = { signal: stop.signal };

let panicMessage;
let onCrash;

export function notePanic(message) {
  panicMessage ??= message;
  // The trap that follows may be swallowed by whoever called the program.
  if (onCrash) setTimeout(onCrash);
}

/** What the program died of, given what it threw. */
export function causeOfDeath(thrown) {
  return panicMessage ?? String(thrown?.message ?? thrown);
}

export function repeat(periodMs, action) {
  const timer = setInterval(action, periodMs);
  stop.signal.addEventListener("abort", () => clearInterval(timer));
}

/** Calls `suspend` whenever the page may get no further frame, or a player cannot see the game. */
export function whenLeft(suspend) {
  const listen = (target, type, isLeft) =>
    target.addEventListener(type, () => isLeft() && suspend(), whileRunning);
  listen(window, "beforeunload", () => true);
  listen(window, "pagehide", () => true);
  listen(document, "visibilitychange", () => document.hidden);
  // Escape is how a player pauses, and a browser keeps it to leave the full screen.
  listen(document, "fullscreenchange", () => !document.fullscreenElement);
  listen(document.querySelector("canvas"), "webglcontextlost", () => true);
  listen(window, "resize", () => document.querySelector("#turn").clientWidth > 0);
}

/** Lets a script ask what is on the canvas. */
export function offerWidgets(list) {
  window.voidbreakerWidgets = () => JSON.parse(list());
}

/** From now on, a crash replaces the page with one that offers the run's replay. */
export function watchForCrashes(replayOfCrash, usesWebGpu) {
  onCrash = (thrown) => {
    if (stop.signal.aborted) return;
    stop.abort();
    const cause = causeOfDeath(thrown);
    const advice = "Your progress is as it was last saved, and so are unsaved changes to the content.";
    showFailure(new Failure("Void Breaker has crashed", advice, cause));
    if (usesWebGpu) offerLink("Try again with WebGL", addressWith("webgl"));
    const replay = replayOfCrash(cause);
    if (replay) {
      const link = offerLink("Download the replay", URL.createObjectURL(new Blob([replay])));
      const stamp = new Date().toISOString().slice(0, 19).replace("T", "-").replaceAll(":", "");
      link.download = `crash-${stamp}.vbr`;
      link.parentElement.prepend(link);
    }
  };
  // An extension's errors come this way too, and are none of ours.
  const isOurs = (error) =>
    error instanceof WebAssembly.RuntimeError || String(error?.stack).includes("wasm-function");
  addEventListener("error", ({ error }) => isOurs(error) && onCrash(error));
  addEventListener("unhandledrejection", ({ reason }) => isOurs(reason) && onCrash(reason));
  const canvas = document.querySelector("canvas");
  // The program itself is sound then, so it gets to save first.
  canvas.addEventListener("webglcontextlost", () =>
    setTimeout(onCrash, 0, "The browser took the graphics away."),
  );
}
