// Getting text and files out of the app.
import { complain, say } from "./toast.js";

/** @param {string} text */
export function copy(text) {
  if (!navigator.clipboard) return say("Copying needs HTTPS. Select the text and copy it by hand.");
  navigator.clipboard.writeText(text).then(() => say("Copied."), complain);
}

/** @param {ShareData} data */
export const canShare = (data) => navigator.canShare?.(data) ?? false;

/**
 * @param {ShareData} data
 * @returns {Promise<boolean>} Whether it was shared.
 */
export function share(data) {
  return navigator.share(data).then(
    () => true,
    (error) => {
      if (error.name !== "AbortError") complain(error);
      return false;
    },
  );
}

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
