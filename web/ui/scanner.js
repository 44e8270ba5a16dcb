import { frameLoop, QRCamera, QRCanvas } from "qr/dom.js";

/** How long to try on one frame. A dense code is worth more than the usual 16 ms. */
const LOOK_MS = 80;

/** @type {Record<string, string>} By the name of the error that `getUserMedia` gives. */
const CAUSES = {
  NotAllowedError: "The camera is not allowed for this site. Allow it in the browser's settings.",
  NotFoundError: "This device has no camera.",
  NotReadableError: "The camera would not start. Another app may be using it.",
  AbortError: "The camera would not start.",
};

/**
 * Watches the rear camera for a QR code, until told to stop.
 * @param {HTMLVideoElement} video
 * @param {AbortSignal} signal
 * @param {(text: string) => void} onRead
 * @returns {Promise<string>} Why it had to give up, or nothing.
 */
export async function scan(video, signal, onRead) {
  if (!navigator.mediaDevices) return "A browser lends its camera only to an HTTPS address.";
  /** @type {MediaStream | undefined} */
  let stream;
  try {
    // The library's own `rearCamera` asks for only as many pixels as the screen has points.
    stream = await navigator.mediaDevices.getUserMedia({
      video: { facingMode: "environment", width: { ideal: 1920 }, height: { ideal: 1080 } },
    });
    if (!signal.aborted) await watch(new QRCamera(video, stream), signal, onRead);
    return "";
  } catch (error) {
    const { name, message } = /** @type {Error} */ (error);
    return (!stream && CAUSES[name]) || `The scanner failed (${message || name}).`;
  } finally {
    for (const track of stream?.getTracks() ?? []) track.stop();
  }
}

/**
 * @param {QRCamera} camera
 * @param {AbortSignal} signal
 * @param {(text: string) => void} onRead
 */
function watch(camera, signal, onRead) {
  const canvas = new QRCanvas({}, { cropToSquare: false, effort: Infinity, timeLimit: LOOK_MS });
  let stopLooking = () => {};
  return new Promise((resolve, reject) => {
    async function look() {
      // At full size: a whole character makes a code too fine for the preview's own pixels.
      const text = await camera.readFrame(canvas, true);
      if (typeof text === "string" && !signal.aborted) onRead(text);
    }
    stopLooking = frameLoop(() => look().catch(reject));
    signal.addEventListener("abort", resolve);
  }).finally(() => {
    stopLooking();
    camera.stop();
  });
}
