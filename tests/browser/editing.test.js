// The editor: tuning, studies in workers, and content that is kept and passed on.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { DESKTOP, native, visitor } from "./support.js";

const DAMAGE = "story.weapons.pulse.damage";

/** Opens the editor with the run paused and the study stopped, so that they leave the cores free. */
async function quietEditor(person) {
  const tab = await person.open("?editor");
  await tab.press("Pause", "Stop");
  return tab;
}

const damageIn = async (tab) => parseFloat((await tab.find(DAMAGE, "SpinButton")).value);

test("a tweak gets from workers the verdict that the native program gives", async (t) => {
  const tab = await quietEditor(await visitor(t, DESKTOP));
  await tab.type(DAMAGE, 0.1);
  await tab.press("Runs", "10 runs each", "Compare");
  if (await tab.shows("Resume")) await tab.press("Resume");
  const [pulse] = native("compare", "--runs=10", "--weapon=pulse", `--set=${DAMAGE}=0.1`).weapons;
  assert.equal(pulse.verdict, "weaker");
  const [low, high] = pulse.interval.map((end) => end.toFixed(1));
  await tab.find(
    new RegExp(`^Pulse Blaster: weaker, ${pulse.difference.toFixed(1)} \\(${low} to ${high}\\)`),
  );
  assert.ok(tab.page.workers().length > 0);
});

test("unsaved and saved changes outlast a reload, and travel in a zip", async (t) => {
  const person = await visitor(t, DESKTOP);
  const tab = await quietEditor(person);
  await tab.type(DAMAGE, 2.5);
  await tab.reload();
  await tab.press("Pause", "Stop");
  await tab.find(/brought back 1 unsaved change/);
  await tab.page.keyboard.press("ControlOrMeta+s");
  await tab.find(/^Editing .*edited-1/);
  await tab.reload();
  await tab.press("Pause", "Stop");
  assert.equal(await damageIn(tab), 2.5);

  await tab.type(DAMAGE, 3.5);
  const zip = await tab.download("File", /^Export content/);
  await tab.page.close();
  const elsewhere = await quietEditor(await visitor(t, DESKTOP));
  await elsewhere.upload(zip, "File", /^Import content/);
  await elsewhere.find(/^Editing .*content-1/);
  assert.equal(await damageIn(elsewhere), 3.5);
});

test("two tabs of the editor say so, and each takes in what the other saves", async (t) => {
  const person = await visitor(t, DESKTOP);
  const first = await quietEditor(person);
  await first.type(DAMAGE, 2.5);
  await first.page.keyboard.press("ControlOrMeta+s");
  await first.find(/^Editing .*edited-1/);
  const second = await quietEditor(person);
  await second.page.getByText(/open in another tab/).waitFor();

  await second.type("story.weapons.pulse.interval_secs", 0.5);
  await first.type(DAMAGE, 4);
  for (const tab of [first, second]) {
    await tab.press("Save content");
    await tab.until("the save", async () => !(await tab.shows(/unsaved$/)));
  }
  await second.page.close();
  await first.reload();
  assert.equal(await damageIn(first), 4);
  assert.equal(parseFloat((await first.find("story.weapons.pulse.interval_secs", "SpinButton")).value), 0.5);
});

test("the profiler's capture and a GIF download, and the capture opens again", async (t) => {
  const tab = await (await visitor(t, DESKTOP)).open("?editor");
  await tab.press("Stop", "Profiler");
  const capture = await tab.download(/^Save capture/);
  await tab.press("Pause");
  await tab.upload(capture, /^Compare with/);
  await tab.find(/capture\.puffin/);

  await tab.press("Step back", "Step back", "Step back", "Run", /^Mark from here/);
  const gif = readFileSync(await tab.download("File", /^Export a GIF/));
  assert.equal(gif.toString("latin1", 0, 6), "GIF89a");
  assert.ok(gif.length > 20_000, "a picture of nothing would be smaller");
});
