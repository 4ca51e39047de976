// The line to write in. It shows as sent only what the game has said that it holds.

/** @import {Box, Receipt} from "./messages.js" */
import { NO_ANSWER, reconnect, send } from "./connection.js";
import { find, showWords } from "./elements.js";
import { tellNotSent } from "./not-sent.js";
import { draftKey, draftText, unheardWriting } from "./stored.js";

/** @typedef {{number: number | null, done: boolean}} Writing With no number, it has yet to be sent. */

const BETWEEN_DRAFTS = 100; // milliseconds; the game allows 30 messages a second
const PAST_THE_LIMIT = 24; // characters that can still be typed, so that the game can say why it stops

const form = find("#box", HTMLFormElement);
const input = find("#text", HTMLInputElement);
const button = find("#send", HTMLButtonElement);
const declined = find("#declined", HTMLElement);

/** @type {Box | null} */
let box = null;
/** @type {Writing | null} */
let unheard = JSON.parse(unheardWriting.read() || "null");
let resting = false;
let composing = false;
let answerTimer = 0;

input.addEventListener("input", () => {
  draftText.write(input.value);
  awaitReceipt({ number: null, done: false });
  showSent();
  if (!resting) sendDraftAndRest();
});
input.addEventListener("compositionstart", () => {
  composing = true;
});
input.addEventListener("compositionend", () => {
  composing = false;
  dropWhatWasDeclined();
});
// The keyboard must stay until the tap ends, or the button would move from under the finger.
button.addEventListener("mousedown", (event) => event.preventDefault());
form.addEventListener("submit", (event) => {
  event.preventDefault();
  input.blur(); // this ends a word that the keyboard is still composing
  write(true);
});

/** @type {(given: Box | null, receipt: Receipt, justConnected: boolean) => void} */
export function showBox(given, receipt, justConnected) {
  const isNew = given?.key !== box?.key;
  const hasDraft = given?.key === draftKey.read();
  const isHeard = unheard?.number === receipt.number;
  if (unheard && !isHeard && !hasDraft) tellNotSent("Your last change did not reach the game in time.");
  if (isHeard || !hasDraft) awaitReceipt(null);
  if (isHeard || isNew) showWords(declined, hasDraft && receipt.box === given?.key ? receipt.declined : "");
  box = given;
  form.hidden = !box;
  draftKey.write(box?.key ?? "");
  if (!box) return;
  if (isNew) fill(hasDraft ? draftText.read() : box.text);
  button.hidden = !box.sends;
  input.placeholder = box.hint;
  input.maxLength = box.longest + PAST_THE_LIMIT;
  if (isHeard) dropWhatWasDeclined();
  if (justConnected) catchUp(box);
  showSent();
}

/** Before a tap, so that the game hears things in the order in which they were done. */
export function sendDraft() {
  if (unheard?.number === null) write(false);
}

function sendDraftAndRest() {
  resting = unheard?.number === null;
  sendDraft();
  if (resting) setTimeout(sendDraftAndRest, BETWEEN_DRAFTS);
}

/**
 * After a gap, either side may have missed something.
 * @param {Box} held
 */
function catchUp(held) {
  if (unheard) write(unheard.done);
  else if (typed() === held.text) return;
  else if (held.sent) fill(held.text);
  else write(false);
}

/** @param {boolean} done */
function write(done) {
  if (!box) return;
  // A keyboard that is composing takes no notice of maxLength.
  const text = [...input.value].slice(0, input.maxLength).join("");
  awaitReceipt({ number: send("write", { box: box.key, text, done }), done });
  showSent();
}

/** @param {Writing | null} writing */
function awaitReceipt(writing) {
  unheard = writing;
  unheardWriting.write(JSON.stringify(writing));
  clearTimeout(answerTimer);
  if (writing) answerTimer = setTimeout(reconnect, NO_ANSWER);
}

/** Never under a keyboard that is composing, which would then repeat its word. */
function dropWhatWasDeclined() {
  if (box && !declined.hidden && !unheard && !composing) fill(box.text);
}

/** @param {string} text */
function fill(text) {
  input.value = text;
  if (document.activeElement !== input) input.scrollLeft = 0; // or it stays where a longer text ended
  draftText.write(text);
}

/** As `tidy` in game/rules/match_game/writing.py leaves it. */
function typed() {
  return input.value.normalize().trim().replace(/\s+/g, " ");
}

function showSent() {
  const sent = Boolean(box?.sent) && !unheard && typed() === box?.text;
  form.classList.toggle("sent", sent);
  button.setAttribute("aria-label", sent ? "Sent" : "Send");
}
