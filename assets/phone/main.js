// Joins the game, and hands each of its messages to the part of the page that shows it.

/** @import {Message} from "./messages.js" */
import { join, listen } from "./connection.js";
import { hideDoor, showRefusal } from "./door.js";
import { find, keepPicture, showWords } from "./elements.js";
import { hearPhotoStep, interruptPhoto } from "./photos.js";
import { hideView, showView } from "./view.js";

/** @type {[number, string][]} After so many milliseconds with no answer. A short gap is not worth telling. */
const WHILE_LOST = [
  [700, "Looking for the game…"],
  [8000, "Looking for the game… Check the Wi-Fi. On the TV, choose Continue or scan the square."],
];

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
    justConnected = false;
  } else if (message.type === "refused") {
    hideView();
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
  if (lostTimers.length) return;
  lostTimers = WHILE_LOST.map(([delay, words]) => setTimeout(() => showWords(lost, words), delay));
}

/** The secret leaves the address bar, so that it is not shared or bookmarked with the page. */
function joinByAddress() {
  const secret = location.hash.slice(1, 100);
  history.replaceState(null, "", "/");
  join({ secret });
}

listen({ hear, lose });
addEventListener("hashchange", joinByAddress); // the square was scanned again, into this tab
addEventListener("touchstart", () => {}, { passive: true }); // without one, an iPhone shows no :active
joinByAddress();
