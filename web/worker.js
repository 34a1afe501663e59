// A worker: it is sent the program once, and then one order at a time.

import { causeOfDeath } from "./lifetime.js";
import { initSync, serve } from "./voidbreaker.js";

onmessage = ({ data: { program, order } }) => {
  try {
    if (program) initSync({ module: program });
    else serve(order, (reply) => postMessage({ reply }));
  } catch (error) {
    postMessage({ death: causeOfDeath(error) });
  }
};
