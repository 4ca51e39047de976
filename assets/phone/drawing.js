// Draws a photograph afresh, so that only its pixels leave the phone: no place, date or camera.

const LONGEST_SIDE = 1600; // as in game/resources/photo_files.py
const QUALITY = 0.9;

/**
 * Upright, and small enough for the game. It rejects a file that the browser cannot open.
 * @type {(file: File) => Promise<ArrayBuffer>}
 */
export async function drawAsJpeg(file) {
  const picture = await createImageBitmap(file);
  const share = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(picture.width * share));
  canvas.height = Math.max(1, Math.round(picture.height * share));
  const brush = canvas.getContext("2d");
  if (!brush) throw new Error("The browser has no room for a canvas");
  brush.fillStyle = "white"; // a JPEG would show what is transparent as black
  brush.fillRect(0, 0, canvas.width, canvas.height);
  brush.imageSmoothingQuality = "high";
  brush.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  /** @type {Blob | null} */
  const jpeg = await new Promise((made) => canvas.toBlob(made, "image/jpeg", QUALITY));
  canvas.width = 0; // an iPhone is slow to take a canvas's memory back
  if (!jpeg) throw new Error("The browser made no JPEG");
  return jpeg.arrayBuffer();
}
