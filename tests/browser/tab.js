// One tab of the site, driven as a person would. Widgets are found by the names that they have for
// screen readers.

import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** Software rendering on a busy machine is slow. Nothing is timed; this only ends a test that hangs. */
export const PATIENCE_MS = 180_000;

export const scratch = mkdtempSync(join(tmpdir(), "voidbreaker-browser-"));

const textOf = ({ label, value }) => label ?? value ?? "";
const matches = (widget, name) =>
  name instanceof RegExp ? name.test(textOf(widget)) : textOf(widget) === name;

export class Tab {
  constructor(page, hasTouch) {
    this.page = page;
    this.hasTouch = hasTouch;
  }

  /** Waits until the page has opened, or has said why it cannot. */
  async loaded() {
    await this.page.locator("#loading").waitFor({ state: "hidden" });
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.loaded();
  }

  /** The widgets of a frame that was drawn after this call. */
  widgets() {
    return this.page.evaluate(async () => {
      for (let frame = 0; frame < 2; frame++) {
        window.voidbreakerWidgets();
        await new Promise(requestAnimationFrame);
      }
      return window.voidbreakerWidgets();
    });
  }

  async texts() {
    return (await this.widgets()).map(textOf).filter(Boolean);
  }

  async shows(name) {
    return (await this.widgets()).some((widget) => matches(widget, name));
  }

  /** Waits until `look` gives something, and returns that. */
  async until(what, look) {
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
      const found = await look();
      if (found) return found;
      const failure = this.page.locator("#failure");
      if (await failure.isVisible()) throw new Error(await failure.innerText());
    }
    throw new Error(`${what} never came. There is: ${(await this.texts()).join(" | ")}`);
  }

  /** Waits for a widget, and returns its text, its value and its middle. */
  async find(name, role) {
    const isIt = (widget) => matches(widget, name) && (role ?? widget.role) === widget.role;
    const widget = await this.until(name, async () => (await this.widgets()).findLast(isIt));
    const [left, top, right, bottom] = widget.bounds;
    const canvas = await this.page.locator("canvas").boundingBox();
    const [x, y] = [canvas.x + (left + right) / 2, canvas.y + (top + bottom) / 2];
    return { text: textOf(widget), value: widget.value, x, y };
  }

  /** Clicks or taps each of some widgets in turn. */
  async press(...names) {
    for (const name of names) {
      const { x, y } = await this.find(name);
      await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.clickAt(x, y));
    }
  }

  async clickAt(x, y) {
    await this.page.mouse.move(x, y);
    await this.widgets();
    await this.page.mouse.click(x, y);
  }

  /** Types a number over the one in a field. */
  async type(name, number) {
    const { x, y } = await this.find(name, "SpinButton");
    await this.clickAt(x, y);
    await this.widgets();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.type(String(number));
    await this.page.keyboard.press("Enter");
    await this.widgets();
  }

  /** Presses widgets, and returns the path of the file that the last one downloads. */
  async download(...names) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(...names)]);
    return keep(download);
  }

  /** Presses widgets, and chooses a file in the picker that the last one opens. */
  async upload(file, ...names) {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(...names)]);
    await picker.setFiles(file);
  }

  /** Drags files onto the canvas, through the browser's own handling of drops. */
  async drop(...files) {
    const devTools = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await devTools.send("Input.dispatchDragEvent", { type, x: 300, y: 200, data });
    }
  }

  /** The text of the page that says why the site is not running. */
  async failure() {
    await this.page.locator("#failure").waitFor();
    return this.page.locator("#failure").innerText();
  }
}

/** Saves a download under its own name, and returns its path. */
export async function keep(download) {
  const file = join(mkdtempSync(join(scratch, "download-")), download.suggestedFilename());
  await download.saveAs(file);
  return file;
}
