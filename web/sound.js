// Sound, as short buffers that are queued a little ahead. A worklet would need the mixer on its own
// thread, and a page that is served over HTTPS.

import { repeat, whileRunning } from "./lifetime.js";

const CHANNELS = 2;
const FRAMES_PER_BUFFER = 1024;
const TOP_UP_MS = 10;
/** How far ahead sound is queued. It grows after each gap, and shrinks slowly while there is none. */
const LEAD_SECS = { least: 0.06, most: 0.25, afterGap: 0.03, perBuffer: -0.00002 };

export class Speaker {
  #render;
  #context;
  #nextFrame = 0;
  #leadSecs = LEAD_SECS.least;

  /** `render` gives so many samples, left and right in turn. */
  constructor(sampleRate, render) {
    this.#render = render;
    // A browser allows sound only once a person has done something.
    const wake = () => {
      if (navigator.userActivation?.hasBeenActive === false) return;
      this.#context ??= new AudioContext({ sampleRate });
      this.#context.resume();
    };
    for (const type of ["pointerup", "touchend", "keydown"]) {
      addEventListener(type, wake, { capture: true, ...whileRunning });
    }
    repeat(TOP_UP_MS, () => this.#topUp());
  }

  close() {
    this.#render = undefined;
  }

  #topUp() {
    if (!this.#render || this.#context?.state !== "running" || document.hidden) return;
    const { currentTime, sampleRate } = this.#context;
    if (this.#nextFrame < currentTime * sampleRate) {
      if (this.#nextFrame > 0) this.#changeLead(LEAD_SECS.afterGap);
      this.#nextFrame = Math.ceil(currentTime * sampleRate) + FRAMES_PER_BUFFER;
    }
    while (this.#nextFrame < (currentTime + this.#leadSecs) * sampleRate) {
      this.#queue(this.#render(FRAMES_PER_BUFFER * CHANNELS));
      this.#changeLead(LEAD_SECS.perBuffer);
    }
  }

  #changeLead(secs) {
    this.#leadSecs = Math.min(Math.max(this.#leadSecs + secs, LEAD_SECS.least), LEAD_SECS.most);
  }

  #queue(samples) {
    const context = this.#context;
    const buffer = context.createBuffer(CHANNELS, FRAMES_PER_BUFFER, context.sampleRate);
    for (let channel = 0; channel < CHANNELS; channel++) {
      buffer.copyToChannel(
        samples.filter((_, index) => index % CHANNELS === channel),
        channel,
      );
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.#nextFrame / context.sampleRate);
    this.#nextFrame += FRAMES_PER_BUFFER;
  }
}
