// The page's end of a worker. Each has its own instance of the program, and shares no memory.

import { whileRunning } from "./lifetime.js";

let program;

/** Gives workers the compiled program, so that none has to fetch or compile it. */
export function shareProgram(compiled) {
  program = compiled;
}

export function cores() {
  return navigator.hardwareConcurrency ?? 1;
}

export class StudyWorker {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #ended = new AbortController();

  constructor(onReply, onDeath) {
    const { signal } = this.#ended;
    const onMessage = ({ data }) => ("reply" in data ? onReply(data.reply) : onDeath(data.death));
    const onError = (event) => onDeath(event.message ?? "its worker could not be fetched");
    this.#worker.addEventListener("message", onMessage, { signal });
    this.#worker.addEventListener("error", onError, { signal });
    whileRunning.signal.addEventListener("abort", () => this.end(), { signal });
    this.#worker.postMessage({ program });
  }

  send(order) {
    this.#worker.postMessage({ order });
  }

  end() {
    this.#ended.abort();
    this.#worker.terminate();
  }
}
