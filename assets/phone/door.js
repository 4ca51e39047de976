// What the phone shows until it is let in: the form for the code, and why it was refused.

/** @import {Refusal} from "./messages.js" */
import { join } from "./connection.js";
import { find, showWords } from "./elements.js";

const CODE_LENGTH = 5;
const NEEDS_A_CODE = ["unknown", "wrong_code", "wait", "removed"];

const door = find("#door", HTMLElement);
const words = find("#door-words", HTMLElement);
const form = find("#code-form", HTMLFormElement);
const code = find("#code", HTMLInputElement);
const again = find("#again", HTMLButtonElement);

code.addEventListener("input", () => {
  const digits = code.value.normalize("NFKC").replace(/\D/g, "").slice(0, CODE_LENGTH);
  if (code.value !== digits) code.value = digits;
  if (digits.length === CODE_LENGTH) join({ code: digits });
});
// A whole code has gone by itself, and a part of one would only use up a try.
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (code.value.length < CODE_LENGTH) askAgain(`The code has ${CODE_LENGTH} numbers.`);
});
again.addEventListener("click", () => join());

/** @param {Refusal} refusal */
export function showRefusal({ reason, words: why }) {
  // An old token is tried again and again behind the form, and that must not disturb the typing.
  if (["unknown", "removed"].includes(reason) && !door.hidden && !form.hidden) return;
  door.hidden = false;
  form.hidden = !NEEDS_A_CODE.includes(reason);
  again.hidden = !form.hidden;
  showWords(find("#again-words", HTMLElement), reason === "elsewhere" ? "Play here" : "Try again");
  code.value = "";
  if (reason === "wrong_code" || reason === "wait") askAgain(why);
  else showWords(words, reason === "removed" ? `${why} To come back, type the code on the TV.` : why);
}

export function hideDoor() {
  door.hidden = true;
}

/** @param {string} why */
function askAgain(why) {
  showWords(words, why);
  form.animate({ transform: [0, -8, 8, -5, 5, 0].map((x) => `translateX(${x}px)`) }, 300);
}
