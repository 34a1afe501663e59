// What the page's address says, and the addresses that lead elsewhere on the site.

import { Failure } from "./messages.js";

const LAST_TICK = 2 ** 32 - 1;

export function readAddress() {
  const query = new URLSearchParams(location.search);
  const replay = query.has("replay") ? replayAddress(query.get("replay")) : undefined;
  const tick = query.get("tick");
  if (tick !== null && !/^\d+$/.test(tick)) {
    throw new Failure("The link is broken", "Its tick must be a whole number.", `tick=${tick}`);
  }
  return {
    isEditor: query.has("editor") || replay !== undefined,
    code: query.get("code") ?? undefined,
    replay,
    tick: tick === null ? undefined : Math.min(Number(tick), LAST_TICK),
    avoidsWebGpu: query.has("webgl"),
  };
}

function replayAddress(text) {
  const address = text && URL.canParse(text, location.href) && new URL(text, location.href);
  if (!address || !["http:", "https:"].includes(address.protocol)) {
    throw new Failure("The link is broken", "Its replay must be a web address.", `replay=${text}`);
  }
  return address;
}

/** The page's address with another query. A choice of WebGL is kept. */
export function addressWith(query) {
  const keepsWebGl = new URLSearchParams(location.search).has("webgl");
  const address = new URL(location.pathname, location.origin);
  address.search = [query, keepsWebGl && "webgl"].filter(Boolean).join("&");
  return address.href;
}

export function addressOfCode(code) {
  return `${location.origin}${location.pathname}?${new URLSearchParams({ code })}`;
}

/** Goes from the game to the editor, or back. */
export function openTheOther() {
  location.assign(addressWith(readAddress().isEditor ? "" : "editor"));
}
