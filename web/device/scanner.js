import { frameLoop, QRCamera, QRCanvas } from "qr/dom.js";

/** How long to try on one frame. A dense code is worth more than the usual 16 ms. */
const LOOK_MS = 80;
/** One of several pictures of a long code: see screens/codes.py. */
const FRAME = /^RW:(\w+):(\d{1,3})\/(\d{1,3}):(.+)$/;

/**
 * Watches the rear camera until it has read a QR code, or is told to stop.
 * @param {HTMLVideoElement} video
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress Told how many of a code's frames it has.
 * @returns {Promise<string>}
 */
export async function scan(video, signal, onProgress) {
  if (!navigator.mediaDevices) throw new DOMException("", "InsecureError");
  // The library's own `rearCamera` asks for only as many pixels as the screen has points.
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: "environment", width: { ideal: 1920 }, height: { ideal: 1080 } },
  });
  /** @type {Map<string, string[]>} */
  const codes = new Map();
  let stopLooking = () => {};
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason));
    const camera = new QRCamera(video, stream);
    const canvas = new QRCanvas({}, { cropToSquare: false, effort: Infinity, timeLimit: LOOK_MS });
    async function look() {
      // At full size: a whole character makes a code too fine for the preview's own pixels.
      const text = await camera.readFrame(canvas, true);
      if (typeof text !== "string") return;
      const [, code = "", place, count, piece = ""] = FRAME.exec(text) ?? [];
      if (!count) return resolve(text);
      const pieces = codes.get(code) ?? Array(Number(count)).fill("");
      codes.set(code, pieces.fill(piece, Number(place) - 1, Number(place)));
      onProgress(pieces.filter(Boolean).length / pieces.length);
      if (pieces.every(Boolean)) resolve(pieces.join(""));
    }
    stopLooking = frameLoop(() => look().catch(reject));
  }).finally(() => {
    stopLooking();
    for (const track of stream.getTracks()) track.stop();
  });
}
