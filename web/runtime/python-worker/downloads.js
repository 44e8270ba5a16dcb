export class DownloadError extends Error {}

/** @typedef {(part: "wasm" | "library" | "rules") => Promise<Response>} Download */

const TOTAL = DOWNLOADS.wasm.size + DOWNLOADS.library.size + DOWNLOADS.rules.size;
const fetchFile = fetch;

/** @param {keyof typeof DOWNLOADS} part */
export function addressOf(part) {
  return new URL(DOWNLOADS[part].path, location.href).href;
}

/** Pyodide's own JavaScript. */
export function importGlue() {
  return import(addressOf("glue")).catch((error) => {
    throw new DownloadError(String(error));
  });
}

/**
 * Make a function that fetches Python's files. When there is progress to report, it settles only
 * once a file has arrived whole.
 * @param {{cache: RequestCache, onProgress: ((share: number) => void) | null}} options
 * @returns {Download}
 */
export function downloader({ cache, onProgress }) {
  let received = 0;
  let percent = 0;

  /** @param {number} bytes */
  function advance(bytes) {
    received += bytes;
    const now = Math.min(100, Math.floor((100 * received) / TOTAL));
    if (now > percent) onProgress?.(now / 100);
    percent = now;
  }

  return async (part) => {
    try {
      const response = await fetchFile(addressOf(part), { cache });
      if (!response.ok) throw new Error(`status ${response.status}`);
      if (onProgress && (await measure(response.clone(), advance)) !== DOWNLOADS[part].size) {
        throw new Error("wrong size");
      }
      return response;
    } catch (error) {
      throw new DownloadError(`${DOWNLOADS[part].path}: ${error}`);
    }
  };
}

/**
 * @param {Response} response
 * @param {(bytes: number) => void} onChunk
 */
async function measure(response, onChunk) {
  let size = 0;
  const counter = new WritableStream({
    write(chunk) {
      size += chunk.length;
      onChunk(chunk.length);
    },
  });
  await response.body?.pipeTo(counter);
  return size;
}
