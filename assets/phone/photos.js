// Sends photographs one after another, each in pieces. One that is cut off begins again.

/** @import {PhotoStep} from "./messages.js" */
import { send, sendData, unsentBytes } from "./connection.js";
import { find, make, showWords } from "./elements.js";

/** @typedef {{name: string, bytes?: ArrayBuffer}} Photo */

const PIECE = 32 * 1024; // PHOTO_PIECE in game/phones/limits.py
const MOST_UNSENT = 8 * PIECE; // with more, the answer to the game's ping would wait too long behind it
const LONGEST_NAME = 100;
const TO_READ = 8000; // milliseconds

const panel = find("#photos", HTMLElement);
const files = find("#files", HTMLInputElement);
const progress = find("#progress", HTMLProgressElement);
const words = find("#photo-words", HTMLElement);
const faults = find("#photo-faults", HTMLElement);
const notSent = find("#not-sent", HTMLElement);

/** @type {File[]} */
const waiting = [];
/** @type {Photo | null} */
let sending = null;
let connected = false;
let finished = 0;
let taken = 0;
let notSentTimer = 0;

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
  if (wanted && panel.hidden && !waiting.length) forgetResults();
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
  else finish(answer.step === "refused" ? answer.words : "");
}

async function offerNext() {
  showProgress(0);
  const file = waiting[0];
  if (!file || sending || !connected) return;
  /** @type {Photo} */
  const photo = { name: file.name };
  sending = photo;
  // Read whole and first, since the game cannot be told that a file failed half way.
  photo.bytes = await file.arrayBuffer().catch(() => undefined);
  if (sending !== photo) return;
  if (photo.bytes?.byteLength)
    send("photo", { name: file.name.slice(-LONGEST_NAME), size: photo.bytes.byteLength });
  else finish("That picture cannot be read.");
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
  if (fault) showWords(faults.appendChild(make("li", "")), `${sending?.name}: ${fault}`);
  else taken += 1;
  finished += 1;
  if (fault && panel.hidden) tellNotSent(fault);
  waiting.shift();
  sending = null;
  void offerNext();
}

/**
 * The TV has left the album, and the list of faults has gone with it.
 * @param {string} fault
 */
function tellNotSent(fault) {
  showWords(notSent, `${finished - taken} of ${finished} not sent. ${fault}`);
  clearTimeout(notSentTimer);
  notSentTimer = setTimeout(() => showWords(notSent, ""), TO_READ);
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
