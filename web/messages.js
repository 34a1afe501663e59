// What the page itself tells a person. All of it is set as text, since some comes from links.

/** Something that keeps the page from running, in words for a person. */
export class Failure extends Error {
  constructor(title, advice, cause = "") {
    super(title);
    this.advice = advice;
    this.detail = String(cause?.message ?? cause);
  }
}

/** Replaces the page. Only the first failure is shown, since the later ones follow from it. */
export function showFailure(failure) {
  const sheet = document.querySelector("#failure");
  if (!sheet.hidden) return;
  document.querySelector("#loading").hidden = true;
  document.querySelector("canvas").hidden = true;
  sheet.querySelector("h1").textContent = failure.message;
  sheet.querySelector(".advice").textContent = failure.advice;
  sheet.querySelector("pre").textContent = failure.detail;
  sheet.hidden = false;
  offerLink("Reload", location.href.split("#")[0]);
  if (location.search) offerLink("Go to the game", location.pathname);
}

/** Adds a link to the failure's page, and returns it. */
export function offerLink(label, address) {
  const link = Object.assign(document.createElement("a"), { href: address, textContent: label });
  document.querySelector("#failure .links").append(link);
  return link;
}

/** Shows a line above the canvas until it is dismissed, or until `hideWarning`. */
export function showWarning(text) {
  const strip = document.querySelector("#warning");
  strip.querySelector("span").textContent = text;
  strip.querySelector("button").onclick = hideWarning;
  strip.hidden = false;
}

export function hideWarning() {
  document.querySelector("#warning").hidden = true;
  document.querySelector("canvas").focus();
}
