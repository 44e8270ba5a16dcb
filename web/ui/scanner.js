import { frameLoop, QRCanvas, rearCamera } from "qr/dom.js";

/**
 * Watches the rear camera for a QR code. Rejects if there is no camera, or it is refused.
 * @param {HTMLVideoElement} video
 * @param {AbortSignal} signal
 * @param {(text: string) => void} onRead
 */
export async function scan(video, signal, onRead) {
  const camera = await rearCamera(video);
  if (signal.aborted) return camera.stop();
  const canvas = new QRCanvas();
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
