// Joins the game, and hands each of its messages to the part of the page that shows it.

/** @import {Message} from "./messages.js" */
import { keepAwake } from "./awake.js";
import { isSocketBlocked, join, listen } from "./connection.js";
import { hideDoor, showRefusal } from "./door.js";
import { find, keepPicture, showWords } from "./elements.js";
import { hearPhotoStep, interruptPhoto } from "./photos.js";
import { hideView, showView } from "./view.js";

/** @type {[number, string][]} After so many milliseconds with no answer. A short gap is not worth telling. */
const WHILE_LOST = [
  [700, "Looking for the game…"],
  [8000, "Looking for the game… Check the Wi-Fi. On the TV, choose Continue or scan the square."],
];
const BLOCKED =
  "This browser finds the game, but cannot talk to it. Type the address on the TV into Chrome or Firefox. " +
  "Safari 26 is known to do this.";
const GIVES_UP_WAKING = 60_000; // with no game, so that a forgotten phone may sleep

const lost = find("#lost", HTMLElement);
/** @type {number[]} */
let lostTimers = [];
let justConnected = true;

/** @param {Message} message */
function hear(message) {
  lostTimers.splice(0).forEach(clearTimeout);
  showWords(lost, "");
  if (message.type === "view") {
    hideDoor();
    showView(message, justConnected);
    keepAwake(message.you !== null);
    justConnected = false;
  } else if (message.type === "refused") {
    hideView();
    keepAwake(false);
    showRefusal(message);
  } else if (message.type === "picture") {
    keepPicture(message.name, message.url);
  } else if (message.type === "photo") {
    hearPhotoStep(message);
  }
}

function lose() {
  justConnected = true;
  interruptPhoto();
  if (isSocketBlocked()) showWords(lost, BLOCKED);
  if (lostTimers.length) return;
  const tell = (/** @type {string} */ words) => showWords(lost, isSocketBlocked() ? BLOCKED : words);
  lostTimers = WHILE_LOST.map(([delay, words]) => setTimeout(tell, delay, words));
  lostTimers.push(setTimeout(keepAwake, GIVES_UP_WAKING, false));
}

/** The secret leaves the address bar, so that it is not shared or bookmarked with the page. */
function joinByAddress() {
  const secret = location.hash.slice(1, 100);
  history.replaceState(null, "", "/");
  join({ secret });
}

// Both came with Safari 15, and the page cannot do without them. See too-old.js.
if ("createImageBitmap" in window && window.CSS?.supports("aspect-ratio", "1")) {
  document.documentElement.dataset.started = "yes";
  listen({ hear, lose });
  addEventListener("hashchange", joinByAddress); // the square was scanned again, into this tab
  addEventListener("touchstart", () => {}, { passive: true }); // without one, an iPhone shows no :active
  joinByAddress();
}
