// The save folder, kept in IndexedDB and in step among the tabs.
//
// The program works on a copy in memory, and tells of each change. All changes of one frame go into
// one transaction, so a save of several files is kept whole or not at all.

import { whileRunning } from "./lifetime.js";
import { hideWarning, showWarning } from "./messages.js";

const DATABASE = "voidbreaker";
const DATABASE_VERSION = 1;
/** By path, each file as `{ path, bytes, writtenAt }`. */
const FILES = "files";
const RETRY_MS = 5000;

let database;
let otherTabs;
/** Changes that the program has not been told of, each as a path and its bytes, if it has any. */
let untold = [];
let tell = (path, bytes) => untold.push([path, bytes]);
/** The changes of this frame, and those that the database does not have yet, by path. */
const fresh = new Map();
const unstored = new Map();
let isFailing = false;
let retryTimer;

/** Reads the stored files. If that fails, the page says so and goes on with none. */
export async function openStore() {
  addEventListener("beforeunload", (event) => isFailing && unstored.size > 0 && event.preventDefault());
  // A page that comes back from the browser's history has missed what other tabs saved meanwhile.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  const meanwhile = [];
  try {
    // Firefox forbids this too, where it forbids storage.
    otherTabs = new BroadcastChannel(DATABASE);
    otherTabs.onmessage = ({ data }) => meanwhile.push(data);
    const opening = indexedDB.open(DATABASE, DATABASE_VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore(FILES, { keyPath: "path" });
    const opened = await resultOf(opening);
    const files = await resultOf(opened.transaction(FILES).objectStore(FILES).getAll());
    files.sort((one, other) => one.writtenAt - other.writtenAt);
    untold = files.map(({ path, bytes }) => [path, bytes]);
    // Only a store that has been read may be written, or a new profile could replace the one in it.
    database = opened;
    database.onversionchange = () => database.close();
  } catch (error) {
    warn(error);
  }
  meanwhile.forEach(takeIn);
  if (otherTabs) otherTabs.onmessage = ({ data }) => takeIn(data);
}

function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function takeIn(changes) {
  for (const { path, bytes } of whileRunning.signal.aborted ? [] : changes) {
    unstored.delete(path);
    tell(path, bytes);
  }
}

export function follow(take) {
  tell = take;
  for (const [path, bytes] of untold.splice(0)) take(path, bytes);
}

export function keep(path, bytes) {
  if (fresh.size === 0) queueMicrotask(passOn);
  fresh.set(path, { path, bytes, writtenAt: Date.now() });
}

function passOn() {
  otherTabs?.postMessage([...fresh.values()]);
  fresh.forEach((file, path) => unstored.set(path, file));
  fresh.clear();
  store();
}

/** Writes all that the database lacks. After a failure it stays in memory, and is tried again. */
function store() {
  clearTimeout(retryTimer);
  if (!database) return;
  const files = [...unstored.values()];
  const fail = (error) => {
    warn(error);
    clearTimeout(retryTimer);
    retryTimer = setTimeout(store, RETRY_MS);
  };
  let transaction;
  try {
    transaction = database.transaction(FILES, "readwrite");
    const table = transaction.objectStore(FILES);
    files.forEach((file) => (file.bytes ? table.put(file) : table.delete(file.path)));
    // Without this, a page that is being closed might not get to it.
    transaction.commit();
  } catch (error) {
    transaction?.abort();
    return fail(error);
  }
  transaction.onabort = () => fail(transaction.error);
  transaction.oncomplete = () => {
    files.filter((file) => unstored.get(file.path) === file).forEach(({ path }) => unstored.delete(path));
    if (isFailing) hideWarning();
    isFailing = false;
  };
}

function warn(error) {
  if (isFailing) return;
  isFailing = true;
  const cause = error?.name === "QuotaExceededError" ? "its storage is full" : "it does not allow storage";
  showWarning(
    `This browser is not saving your work, because ${cause}. The work lasts while this tab is open. ` +
      "To keep it, export the profile in Settings, or the content in the editor's File menu.",
  );
  console.warn(error);
}
