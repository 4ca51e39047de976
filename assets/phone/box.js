// The line to write in. While its key stays the same, only the player changes what it holds.

/** @import {Box} from "./messages.js" */
import { send } from "./connection.js";
import { find } from "./elements.js";
import { draftKey, draftText } from "./stored.js";

const BETWEEN_DRAFTS = 100; // milliseconds; the game allows 30 messages a second

const form = find("#box", HTMLFormElement);
const input = find("#text", HTMLInputElement);
const button = find("#send", HTMLButtonElement);

/** @type {Box | null} */
let box = null;
let draftWaits = false;
let sendWaits = false; // Send was pressed while the game could not be reached
let resting = false;

input.addEventListener("input", () => {
  draftText.write(input.value);
  draftWaits = true;
  sendWaits = false;
  showSent();
  if (!resting) sendDraftAndRest();
});
// The keyboard must stay until the tap ends, or the button would move from under the finger.
button.addEventListener("mousedown", (event) => event.preventDefault());
form.addEventListener("submit", (event) => {
  event.preventDefault();
  input.blur(); // this ends a word that the keyboard is still composing
  write(true);
});

/** @type {(given: Box | null, justConnected: boolean) => void} */
export function showBox(given, justConnected) {
  const isNew = given?.key !== box?.key;
  box = given;
  form.hidden = !box;
  if (!box) {
    draftKey.write("");
    return;
  }
  if (isNew) {
    input.value = draftKey.read() === box.key ? draftText.read() : box.text;
    draftKey.write(box.key);
    draftText.write(input.value);
    draftWaits = sendWaits = false;
  }
  button.hidden = !box.sends;
  input.placeholder = box.hint;
  input.maxLength = box.longest;
  if (justConnected && (sendWaits || (!box.sent && input.value !== box.text))) write(sendWaits);
  showSent();
}

/** Before a tap, so that the game hears things in the order in which they were done. */
export function sendDraft() {
  if (draftWaits) write(false);
}

function sendDraftAndRest() {
  resting = draftWaits;
  sendDraft();
  if (resting) setTimeout(sendDraftAndRest, BETWEEN_DRAFTS);
}

/** @param {boolean} done */
function write(done) {
  // A keyboard that is composing takes no notice of maxLength.
  const text = [...input.value].slice(0, box?.longest).join("");
  const waits = box !== null && !send("write", { box: box.key, text, done });
  draftWaits = waits && !done;
  sendWaits = waits && done;
}

function showSent() {
  const sent = Boolean(box?.sent) && !draftWaits;
  form.classList.toggle("sent", sent);
  button.setAttribute("aria-label", sent ? "Sent" : "Send");
}
