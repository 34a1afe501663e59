// Opens what the address names: the game or the editor.

import { readAddress } from "./address.js";
import { fetchProgram, fetchReplay } from "./fetching.js";
import { watchForCrashes } from "./lifetime.js";
import { hasCompany, startInTurn } from "./locks.js";
import { Failure, showFailure, showWarning } from "./messages.js";
import { canUseWebGpu, hasWebGl, prepareCanvas } from "./screen.js";
import { openStore } from "./store.js";
import init, { faultOfReplay, replayOfCrash, startEditor, startGame } from "./voidbreaker.js";
import { shareProgram } from "./workers.js";

async function open() {
  const address = readAddress();
  const usesWebGpu = !address.avoidsWebGpu && (await canUseWebGpu());
  if (!usesWebGpu && !hasWebGl()) {
    throw new Failure(
      "This browser cannot draw the game",
      "It needs WebGL2. Turn on hardware acceleration in the browser's settings, or try another browser.",
    );
  }
  const [program, replay] = await Promise.all([
    fetchProgram(document.querySelector("progress")),
    address.replay && fetchReplay(address.replay),
  ]);
  watchForCrashes(replayOfCrash, usesWebGpu);
  await init({ module_or_path: program });
  shareProgram(program);

  const canvas = document.querySelector("canvas");
  prepareCanvas(canvas);
  await startInTurn(async () => {
    await openStore();
    if (!address.isEditor) return startGame(canvas, usesWebGpu, address.code);
    document.title = "Void Breaker Editor";
    if (replay) checkReplay(replay);
    await startEditor(canvas, usesWebGpu, replay?.name, replay?.bytes, address.tick);
    if (hasCompany("editor")) {
      showWarning(
        "The editor is open in another tab too. Each keeps its own unsaved changes, and takes in what the other saves.",
      );
    }
  });
  document.querySelector("#loading").hidden = true;
  canvas.focus();
}

function checkReplay({ name, bytes }) {
  const fault = faultOfReplay(bytes);
  if (fault) {
    const advice = "Check that the link leads to the file itself, and not to a page about it.";
    throw new Failure("The replay cannot be opened", advice, `${name}: ${fault}`);
  }
}

open().catch((error) => {
  const isKnown = error instanceof Failure;
  showFailure(isKnown ? error : new Failure("Void Breaker cannot start", "Reloading may help.", error));
});
