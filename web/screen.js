// The canvas and the screen that it is on.

/** How long one nudge keeps the screen on, at least. */
const WAKE_LEASE_MS = 10_000;

/** Whether WebGPU gives a device. Some browsers have it only in name. */
export async function canUseWebGpu() {
  try {
    const adapter = await navigator.gpu.requestAdapter();
    (await adapter.requestDevice()).destroy();
    return true;
  } catch {
    return false;
  }
}

/** Whether there is WebGL2 that can draw into floats, which the game's light is kept in. */
export function hasWebGl() {
  const context = document.createElement("canvas").getContext("webgl2");
  const hasFloats = ["EXT_color_buffer_float", "EXT_color_buffer_half_float"].some((name) =>
    context?.getExtension(name),
  );
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return hasFloats;
}

let pointerType;

export function isPointerAFinger() {
  return pointerType === "touch";
}

export function prepareCanvas(canvas) {
  canvas.hidden = false;
  for (const type of ["pointerdown", "pointermove"]) {
    addEventListener(type, (event) => (pointerType = event.pointerType), { capture: true });
  }
  // A button that goes down or up while another is held arrives as a move, which eframe ignores.
  const BIT_OF_BUTTON = [1, 4, 2, 8, 16];
  canvas.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse" || event.button < 0) return;
    const isDown = event.buttons & BIT_OF_BUTTON[event.button];
    canvas.dispatchEvent(new PointerEvent(isDown ? "pointerdown" : "pointerup", event));
  });
  // The side buttons would leave the page.
  canvas.addEventListener("mouseup", (event) => event.button > 2 && event.preventDefault());
}

export function isFullscreen() {
  return Boolean(document.fullscreenElement);
}

export async function setFullscreen(isOn) {
  try {
    await (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    // Where a browser allows it, Escape then pauses and does not leave the full screen.
    await (isOn ? navigator.keyboard?.lock(["Escape"]) : navigator.keyboard?.unlock());
  } catch (error) {
    console.warn("The full screen was refused:", error);
  }
}

let isAwake = false;

export async function stayAwake() {
  if (isAwake) return;
  isAwake = true;
  const lock = await navigator.wakeLock?.request("screen").catch(() => {});
  setTimeout(() => {
    lock?.release();
    isAwake = false;
  }, WAKE_LEASE_MS);
}

export function prefersReducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function describeBrowser() {
  return navigator.userAgent;
}
