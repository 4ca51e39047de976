// Sends photographs one after another, each in pieces. One that is cut off begins again.

/** @import {PhotoStep} from "./messages.js" */
import { send, sendData, unsentBytes } from "./connection.js";
import { drawAsJpeg } from "./drawing.js";
import { find, make, showWords } from "./elements.js";
import { tellNotSent } from "./not-sent.js";

/** @typedef {{bytes?: ArrayBuffer}} Photo */

const PIECE = 32 * 1024; // PHOTO_PIECE in game/phones/limits.py
const MOST_UNSENT = 8 * PIECE; // with more, the answer to the game's ping would wait too long behind it
const LONGEST_NAME = 100;

const panel = find("#photos", HTMLElement);
const files = find("#files", HTMLInputElement);
const progress = find("#progress", HTMLProgressElement);
const words = find("#photo-words", HTMLElement);
const faults = find("#photo-faults", HTMLElement);

/** @type {File[]} */
const waiting = [];
/** @type {Photo | null} */
let sending = null;
let connected = false;
let putOff = false; // until the album is open on the TV again
let finished = 0;
let taken = 0;

find("#choose-files", HTMLElement).addEventListener("click", () => files.click());
files.addEventListener("change", () => {
  if (!waiting.length) forgetResults();
  waiting.push(...(files.files ?? []));
  files.value = "";
  void offerNext();
});

/** @param {boolean} wanted */
export function showPhotos(wanted) {
  connected = true;
  if (wanted) putOff = false;
  panel.hidden = !wanted;
  void offerNext();
}

export function interruptPhoto() {
  connected = false;
  sending = null;
}

/** @param {PhotoStep} answer */
export function hearPhotoStep(answer) {
  if (!sending) return;
  if (answer.step === "ready") void sendPieces();
  else if (answer.step === "later") waitForAlbum(answer.words);
  else finish(answer.words);
}

/** @param {string} why */
function waitForAlbum(why) {
  putOff = true;
  sending = null;
  tellNotSent(why);
}

async function offerNext() {
  showProgress(0);
  const file = waiting[0];
  if (!file || sending || putOff || !connected) return;
  /** @type {Photo} */
  const photo = {};
  sending = photo;
  photo.bytes = await drawAsJpeg(file).catch(() => undefined);
  if (sending !== photo) return;
  const name = file.name.slice(-LONGEST_NAME);
  if (photo.bytes) send("photo", { name, size: photo.bytes.byteLength, more: waiting.length > 1 });
  else finish(`“${file.name}” is not a picture that this phone can open.`);
}

async function sendPieces() {
  const photo = sending;
  let sent = 0;
  while (photo === sending && photo?.bytes && sent < photo.bytes.byteLength) {
    if (unsentBytes() < MOST_UNSENT && sendData(photo.bytes.slice(sent, sent + PIECE))) sent += PIECE;
    else await new Promise((wake) => setTimeout(wake, 10));
    showProgress(Math.min(1, sent / photo.bytes.byteLength));
  }
}

/** @param {string} fault */
function finish(fault) {
  if (fault) showWords(faults.appendChild(make("li", "")), fault);
  else taken += 1;
  finished += 1;
  if (fault && panel.hidden) tellNotSent(fault); // the list of faults is out of sight
  waiting.shift();
  sending = null;
  void offerNext();
}

function forgetResults() {
  finished = taken = 0;
  faults.replaceChildren();
}

/** @param {number} part Of the photograph that is being sent. */
function showProgress(part) {
  if (sending && !part) return;
  const total = finished + waiting.length;
  progress.hidden = !waiting.length;
  progress.value = total && (finished + part) / total;
  if (waiting.length) showWords(words, `Sending ${finished + 1} of ${total}…`);
  else showWords(words, taken ? `${taken} sent. Look at the TV!` : "");
}
