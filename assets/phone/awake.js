// Keeps the screen on during a game, since a child cannot type the passcode.
// A page with no HTTPS gets no wake lock. But no phone sleeps while it plays a film that has a sound track.

import { find } from "./elements.js";

const REWIND_AT = 2; // seconds. Safari lets the screen sleep under a film that loops

const film = find("#awake", HTMLVideoElement);
let wanted = false;

/** @param {boolean} awake */
export function keepAwake(awake) {
  wanted = awake;
  if (wanted) play();
  else film.pause();
}

/** A browser refuses until the page has been tapped, so each tap tries again. */
function play() {
  if (wanted && film.paused) film.play().catch(() => {});
}

film.addEventListener("timeupdate", () => {
  if (film.currentTime > REWIND_AT) film.currentTime = 0;
});
film.addEventListener("ended", play);
for (const event of ["click", "touchend", "visibilitychange"]) document.addEventListener(event, play, true);
