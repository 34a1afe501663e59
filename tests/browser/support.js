// What every test starts from: the built site on loopback, Chromium, and the native program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { serve } from "./server.js";
import { PATIENCE_MS, scratch, Tab } from "./tab.js";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const host = await serve(inProject("dist/web"));

/** Software rendering is slow, so the screen has half as many pixels a side as its size says. */
const deviceScaleFactor = 0.5;
export const SMALL_WINDOW = { viewport: { width: 640, height: 400 } };
export const PHONE = { viewport: { width: 740, height: 360 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 720 } };

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    `--force-device-scale-factor=${deviceScaleFactor}`,
  ],
});
after(() => browser.close());

/** A person with a browser of their own, which is closed after the test. */
export async function visitor(test, device) {
  const context = await browser.newContext({ reducedMotion: "reduce", deviceScaleFactor, ...device });
  context.setDefaultTimeout(PATIENCE_MS);
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(
      requests.filter((address) => !address.replace("blob:", "").startsWith(new URL(host.address).origin)),
      [],
    );
  });
  const open = async (query = "") => {
    const page = await context.newPage();
    await page.goto(host.address + query);
    return new Tab(page, Boolean(device.hasTouch)).loaded();
  };
  return { context, requests, open };
}

/** Runs the native program, and returns its JSON. */
export function native(...args) {
  const program = process.env.VOIDBREAKER ?? inProject("target/debug/voidbreaker");
  const options = { cwd: scratch, encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] };
  try {
    return JSON.parse(execFileSync(program, [...args, "--json", "--save-dir", scratch], options));
  } catch (error) {
    // A replay that ends in a crash is described with an exit code that is not 0.
    if (!error.stdout) throw error;
    return JSON.parse(error.stdout);
  }
}

/** Verifies a replay natively, and returns how far the player went from its first tick to its last. */
export function verifiedTravel(file, status = "ok") {
  const [verdict] = native("replay", "verify", file);
  assert.equal(verdict.status, status);
  const [first, last] = [0, verdict.ticks].map(
    (tick) => native("replay", "state", file, `--at=${tick}`).player,
  );
  return { x: last.x - first.x, y: last.y - first.y };
}

/** Lets the game draw some frames. */
export async function frames(tab, count) {
  for (let frame = 0; frame < count; frame += 2) await tab.widgets();
}

/** Starts a run that has no staged scene before it, and waits until it is being played. */
export async function startSurvival(tab) {
  await tab.press("Survival", "Start");
  await tab.find("Arena");
  await frames(tab, 2);
}

/** Ends the run that is paused, and goes back to the title. */
export async function giveUp(tab) {
  await tab.press("Give up", "End this run", "Main menu");
  await tab.until("the title", async () => {
    if (await tab.shows("Skip")) await tab.page.keyboard.press("Escape");
    return tab.shows("VOID BREAKER");
  });
}
