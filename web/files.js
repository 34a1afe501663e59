// Files that a person brings to the page, and downloads.

/** No kind of file that the program reads may be larger. */
export const MOST_FILE_BYTES = 64 << 20;
/** All that is brought in at once is held in memory. */
const MOST_FOLDER_BYTES = 512 << 20;

/** Shows the picker, and promises the files that were chosen. */
export async function pick(isFolder, extensions) {
  const suffixes = extensions.map((extension) => `.${extension}`);
  // iOS greys out files of a type that it does not know, if any type is named.
  const accept = matchMedia("(pointer: coarse)").matches ? "" : suffixes.join();
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  input.webkitdirectory = isFolder;
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  const chosen = [...input.files];
  const wanted = chosen.filter(({ name }) => !isFolder || suffixes.some((end) => name.endsWith(end)));
  if (chosen.length > 0 && wanted.length === 0) {
    throw new Error(`the folder has no ${suffixes.join(" or ")} files`);
  }
  return readAll(wanted);
}

export async function readAll(files) {
  const huge = files.find((file) => file.size > MOST_FILE_BYTES);
  if (huge) throw new Error(`${huge.name} is larger than the limit of ${MOST_FILE_BYTES >> 20} MiB`);
  if (files.reduce((bytes, file) => bytes + file.size, 0) > MOST_FOLDER_BYTES) {
    throw new Error(`the files are larger than the limit of ${MOST_FOLDER_BYTES >> 20} MiB in all`);
  }
  const read = async (file) => ({
    path: file.webkitRelativePath || file.name,
    bytes: new Uint8Array(await file.arrayBuffer()),
  });
  return Promise.all(files.map(read));
}

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser may first ask where to save it.
  setTimeout(() => URL.revokeObjectURL(href), 10 * 60_000);
}
