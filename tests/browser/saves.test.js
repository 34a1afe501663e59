// Saves that travel, and storage that is shared, full or forbidden.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { giveUp, host, SMALL_WINDOW, startSurvival, visitor } from "./support.js";
import { scratch } from "./tab.js";

const PURSE = /^200 Void Cores/;
const profile = join(scratch, "profile.json");
writeFileSync(profile, JSON.stringify({ version: 1, data: { cores: 200 } }));

async function importProfile(tab, file) {
  await tab.upload(file, "Settings", "Profile", "Import a profile…");
  await tab.press("Use this one");
  await tab.find(PURSE);
}

test("forbidden storage says so, and its profile can be carried to another browser", async (t) => {
  const { context, open } = await visitor(t, SMALL_WINDOW);
  await context.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("access is denied", "SecurityError");
    };
  });
  const tab = await open();
  assert.match(await tab.page.getByRole("alert").innerText(), /not saving.*does not allow storage/);
  await importProfile(tab, profile);
  const zip = await tab.download("Settings", "Profile", "Export the profile");
  await tab.page.close();

  const elsewhere = await (await visitor(t, SMALL_WINDOW)).open();
  await importProfile(elsewhere, zip);
  await elsewhere.reload();
  await elsewhere.find(PURSE);
});

test("full storage says so, and catches up once there is room", async (t) => {
  const { context, open } = await visitor(t, SMALL_WINDOW);
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  const { origin } = new URL(host.address);
  await devTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 50_000 });
  const tab = await open();
  await startSurvival(tab);
  await tab.page.keyboard.press("Escape");
  await tab.press("Leave for now");
  await tab.page.getByText(/not saving.*storage is full/).waitFor();

  await devTools.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.page.getByRole("alert").waitFor({ state: "hidden" });
  await tab.reload();
  await tab.press("Resume run");
  await tab.find("PAUSED");
});

test("a second tab of the game says so, and leaves the first one's progress alone", async (t) => {
  const { open } = await visitor(t, SMALL_WINDOW);
  const first = await open();
  await importProfile(first, profile);
  const second = await open();
  await second.find(PURSE);
  await second.press("Void Forge", "Vitality");
  await second.find(/open in another window/);
  await second.page.close();

  await startSurvival(first);
  await first.page.keyboard.press("Escape");
  await giveUp(first);
  await first.reload();
  await first.find(PURSE);
  await first.press("History");
  await first.find(/^Run 1: Survival/);
});
