// What an address opens, and replays that come by link, drop or picker.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { DESKTOP, host, inProject, native, PHONE, SMALL_WINDOW, startSurvival, visitor } from "./support.js";
import { scratch } from "./tab.js";

const replay = join(scratch, "native.vbr");
native("run", "--seed=7", "--ticks=3000", "--set-at=600:story.weapons.pulse.damage=2", `--record=${replay}`);
host.extras.set("native.vbr", readFileSync(replay));

test("a link opens a native replay at its tick, with the same checksum and no other request", async (t) => {
  const { open, requests } = await visitor(t, DESKTOP);
  const tab = await open("?replay=native.vbr&tick=2345");
  const { checksum } = native("replay", "state", replay, "--at=2345");
  await tab.find("Verified");
  await tab.find(`Checksum: ${checksum} at tick 2345`);
  const outsideTheBuild = requests
    .map((address) => address.replace(host.address, ""))
    .filter((name) => !/^\d+\//.test(name));
  assert.deepEqual(outsideTheBuild, ["?replay=native.vbr&tick=2345", "native.vbr"]);

  await tab.drop(inProject("tests/frozen/0.1.0/replays/report.vbr"));
  await tab.find("report.vbr");
  await tab.find("Verified");
});

test("on a phone, a replay's link shows the whole editor, and taps reach its buttons", async (t) => {
  const tab = await (await visitor(t, PHONE)).open("?replay=native.vbr&tick=2345");
  await tab.find("Verified");
  for (const name of ["Replay", "Profiler", /^Save replay/]) {
    const { x, y } = await tab.find(name);
    assert.ok(x < PHONE.viewport.width && y < PHONE.viewport.height, `${name} is out of view`);
  }
  await tab.press("Step back");
  await tab.find(/^Checksum: \w+ at tick 2344$/);
});

test("replays that are dropped together are verified and re-run in the inbox's workers", async (t) => {
  const tab = await (await visitor(t, DESKTOP)).open("?editor");
  await tab.drop(replay, inProject("tests/frozen/0.1.0/replays/report.vbr"));
  await tab.find("Open report.vbr");
  await tab.until("both verdicts", async () => (await tab.texts()).filter((text) => text === "ok").length === 2);
  await tab.press("Is native.vbr fixed?");
  const { message } = native("replay", "rerun", replay);
  await tab.find(message);
});

test("the game watches a replay from the picker", async (t) => {
  const tab = await (await visitor(t, SMALL_WINDOW)).open();
  await tab.upload(replay, "History", "Watch a file…");
  await tab.find("The last 10 s");
});

test("the address that the results copy opens the same run", async (t) => {
  const { context, open } = await visitor(t, SMALL_WINDOW);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const tab = await open();
  await startSurvival(tab);
  await tab.page.keyboard.press("Escape");
  await tab.press("Give up", "End this run");
  const played = native("replay", "info", await tab.download("Save replay"));
  await tab.press("Copy code");
  await tab.find(/^Copied /);
  const address = await tab.page.evaluate(() => navigator.clipboard.readText());
  await tab.page.close();

  const friend = await (await visitor(t, SMALL_WINDOW)).open(address.replace(host.address, ""));
  await friend.press("Start");
  await friend.find("Arena");
  await friend.page.keyboard.press("Escape");
  const shared = native("replay", "info", await friend.download("Save replay"));
  assert.deepEqual([shared.mode, shared.seed], [played.mode, played.seed]);
});

test("the title leads to the editor, and the editor back", async (t) => {
  const tab = await (await visitor(t, SMALL_WINDOW)).open();
  for (const [query, ...buttons] of [
    ["?editor", "Editor"],
    ["", "File", /^Go to the game/],
  ]) {
    await Promise.all([tab.page.waitForURL(host.address + query), tab.press(...buttons)]);
    await tab.loaded();
  }
  await tab.find("VOID BREAKER");
});
