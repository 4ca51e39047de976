// Says that something did not reach the game, over whatever the page has moved on to.

import { find, showWords } from "./elements.js";

const TO_READ = 8000; // milliseconds

const banner = find("#not-sent", HTMLElement);
let timer = 0;

/** @param {string} words */
export function tellNotSent(words) {
  showWords(banner, words);
  clearTimeout(timer);
  timer = setTimeout(() => showWords(banner, ""), TO_READ);
}
