import { frameLoop, QRCamera, QRCanvas } from "qr/dom.js";

/** How long to try on one frame. A dense code is worth more than the usual 16 ms. */
const LOOK_MS = 80;

/**
 * Watches the rear camera for a QR code. Rejects if there is no camera, or it is refused.
 * @param {HTMLVideoElement} video
 * @param {AbortSignal} signal
 * @param {(text: string) => void} onRead
 */
export async function scan(video, signal, onRead) {
  // The library's own `rearCamera` asks for only as many pixels as the screen has points.
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: "environment", width: { ideal: 1920 }, height: { ideal: 1080 } },
  });
  const camera = new QRCamera(video, stream);
  if (signal.aborted) return camera.stop();
  const canvas = new QRCanvas({}, { cropToSquare: false, effort: Infinity, timeLimit: LOOK_MS });
  const stopLooking = frameLoop(async () => {
    // At full size: a whole character makes a code too fine for the preview's own pixels.
    const text = await camera.readFrame(canvas, true);
    if (typeof text === "string" && !signal.aborted) onRead(text);
  });
  signal.addEventListener("abort", () => {
    stopLooking();
    camera.stop();
  });
}
