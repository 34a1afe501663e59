// Locks among the tabs. The program needs an answer at once, and a browser gives one later, so each
// tab looks at the others' locks as it opens and whenever it gets the focus.

const LOCK_PREFIX = "voidbreaker:";

/** The locks that this tab holds, each with what releases it, and the names of those of others. */
const ownLocks = new Map();
let foreignLocks = new Set();

/** Runs `start`. Tabs take turns at this, so that each knows of the locks that earlier ones took. */
export async function startInTurn(start) {
  const inTurn = async () => {
    await lookAtLocks();
    await start();
  };
  addEventListener("focus", lookAtLocks);
  await ((await hasLocks()) ? navigator.locks.request(`${LOCK_PREFIX}starting`, inTurn) : inTurn());
}

/** A page has no locks over plain HTTP, or where storage is forbidden. */
function hasLocks() {
  return navigator.locks?.query().then(Boolean, () => false);
}

async function lookAtLocks() {
  const { held } = (await hasLocks()) ? await navigator.locks.query() : { held: [] };
  const names = held.map(({ name }) => name.replace(LOCK_PREFIX, ""));
  foreignLocks = new Set(names.filter((name) => !ownLocks.has(name)));
}

export function tryLock(path) {
  if (foreignLocks.has(path)) return false;
  const released = new Promise((release) => ownLocks.set(path, release));
  const release = ownLocks.get(path);
  // Most locks are given up within the frame, and no other tab need hear of those.
  queueMicrotask(() => ownLocks.get(path) === release && hold(path, "exclusive", released));
  return true;
}

export function unlock(path) {
  ownLocks.get(path)?.();
  ownLocks.delete(path);
}

function hold(name, mode, released) {
  navigator.locks?.request(LOCK_PREFIX + name, { mode }, () => released).catch(() => {});
}

/** Joins the tabs that have a role, for as long as the page lasts, and says whether there are others. */
export function hasCompany(role) {
  hold(role, "shared", new Promise(() => {}));
  return foreignLocks.has(role);
}
