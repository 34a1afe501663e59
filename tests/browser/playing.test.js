// The game, by keys, fingers and a gamepad.

import assert from "node:assert/strict";
import test from "node:test";
import { frames, giveUp, PHONE, SMALL_WINDOW, startSurvival, verifiedTravel, visitor } from "./support.js";

test("a run by keys verifies natively, and it and the profile outlast a reload", async (t) => {
  const tab = await (await visitor(t, SMALL_WINDOW)).open();
  const { keyboard } = tab.page;
  await startSurvival(tab);
  await keyboard.down("KeyD");
  await keyboard.press("F2");
  await frames(tab, 6);
  await keyboard.up("KeyD");

  await tab.reload();
  await tab.press("Resume run");
  const travel = verifiedTravel(await tab.download("Save replay"));
  assert.ok(travel.x > 10 && Math.abs(travel.y) < 1, JSON.stringify(travel));
  await giveUp(tab);

  await tab.reload();
  await tab.press("Settings");
  assert.match((await tab.find("View")).value, /3D/);
  await tab.press("Back", "History");
  await tab.find(/^Run 1: Survival.*Gave up/);
});

test("a run by touch verifies natively, and turning the phone upright pauses it", async (t) => {
  const { context, open } = await visitor(t, PHONE);
  const tab = await open();
  await startSurvival(tab);
  const devTools = await context.newCDPSession(tab.page);
  const touch = async (type, ...touchPoints) => {
    await devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await frames(tab, 2);
  };
  const { x, y } = await tab.find("Thruster");
  const thumb = { id: 1, x: 150, y: 140 };
  await touch("touchStart", { ...thumb, y: 200 });
  await touch("touchMove", thumb);
  await touch("touchStart", thumb, { id: 2, x, y });
  await touch("touchEnd");
  await tab.press("Pause");
  const travel = verifiedTravel(await tab.download("Save replay"));
  assert.ok(travel.y < -10 && Math.abs(travel.x) < 1, JSON.stringify(travel));

  // A thumb that rests on one button must not take the tap that is meant for another.
  const [resting, tapped] = [await tab.find("Leave for now"), await tab.find("Resume")];
  const restingThumb = { id: 1, x: resting.x, y: resting.y };
  const finger = { id: 2, x: tapped.x, y: tapped.y };
  await touch("touchStart", restingThumb);
  await devTools.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [restingThumb, finger],
  });
  await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [finger] });
  await tab.find("Pause");
  await touch("touchEnd");
  await tab.page.setViewportSize({ width: 360, height: 740 });
  await tab.page.getByText("Turn your screen").waitFor();
  await tab.find("PAUSED");
});

test("a gamepad flies the ship, and a hidden tab pauses", async (t) => {
  const { context, open } = await visitor(t, SMALL_WINDOW);
  // Chromium has no way to plug one in, so this stands for what it would report.
  await context.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { id: "A pad", index: 0, connected: true, mapping: "standard", buttons, axes: [0, 0, 0, 0] };
    navigator.getGamepads = () => [window.pad];
  });
  const tab = await open();
  await startSurvival(tab);
  for (const push of [-0.05, -1]) {
    await tab.page.evaluate((push) => (window.pad.axes[1] = push), push);
    await frames(tab, 4);
  }
  await tab.page.evaluate(() => {
    for (const value of [true, false]) {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }
  });
  assert.ok(verifiedTravel(await tab.download("Save replay")).y < -10);
});

test("sound starts with the first click, and F11 fills the screen", async (t) => {
  const { context, open } = await visitor(t, SMALL_WINDOW);
  await context.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.peak = Math.max(window.peak ?? 0, ...this.buffer.getChannelData(0));
      start.call(this, when);
    };
  });
  const tab = await open();
  await frames(tab, 4);
  assert.equal(await tab.page.evaluate(() => window.peak), undefined);
  await tab.press("Settings");
  await tab.page.waitForFunction(() => window.peak > 0.001);

  await tab.page.keyboard.press("F11");
  await tab.page.waitForFunction(() => document.fullscreenElement);
  await tab.until("the setting", async () => (await tab.find("Full screen")).value.includes("On"));
});
