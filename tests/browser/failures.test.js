// The plain pages for what goes wrong.

import assert from "node:assert/strict";
import test from "node:test";
import { frames, host, native, SMALL_WINDOW, startSurvival, verifiedTravel, visitor } from "./support.js";
import { keep } from "./tab.js";

test("a browser with no WebGL2 is told so before anything large is fetched", async (t) => {
  const { context, open, requests } = await visitor(t, SMALL_WINDOW);
  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  assert.match(await (await open()).failure(), /needs WebGL2/);
  assert.ok(!requests.some((address) => address.endsWith(".wasm")));
});

test("a link that cannot be followed says why, and its text stays text", async (t) => {
  const { open } = await visitor(t, SMALL_WINDOW);
  const markup = "<img src=x onerror=alert(1)>";
  host.extras.set("page.vbr", markup);
  const links = [
    ["replay=gone.vbr", /could not be fetched[^]*gone\.vbr: the host answered 404/],
    ["replay=page.vbr", /replay cannot be opened[^]*page\.vbr: this is not a Void Breaker replay/],
    [`replay=javascript:${markup}`, /must be a web address[^]*<img src=x/],
    [`replay=page.vbr&tick=${markup}`, /whole number[^]*<img src=x/],
  ];
  for (const [query, expected] of links) {
    const tab = await open(`?${query}`);
    assert.match(await tab.failure(), expected);
    assert.equal(await tab.page.locator("img").count(), 0);
    await tab.page.close();
  }
});

test("a panic leaves its replay to download, and the game opens again", async (t) => {
  const tab = await (await visitor(t, SMALL_WINDOW)).open();
  await startSurvival(tab);
  await tab.page.keyboard.down("KeyA");
  await frames(tab, 6);
  await tab.page.keyboard.press("Escape");
  // The end of a run is dated, and the calendar panics on a year that it does not have.
  await tab.page.evaluate(() => (Date.prototype.getTime = () => 1e18));
  await tab.press("Give up", "End this run");
  assert.match(await tab.failure(), /has crashed[^]*panicked at/);
  const link = tab.page.getByText("Download the replay");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), link.click()]);
  const replay = await keep(download);
  assert.ok(verifiedTravel(replay, "incomplete").x < -10);
  assert.match(native("replay", "info", replay).crash_place, /\.rs:\d+$/);

  await tab.reload();
  await tab.find(/^(Skip|VOID BREAKER)$/);
});
