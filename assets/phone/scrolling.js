// Tells of choices that are out of sight below, and brings up a menu's new rows.

import { find } from "./elements.js";

const SEEN = 28; // pixels of a choice, with fewer of which it counts as out of sight

const sheet = find("#sheet", HTMLElement);
const more = find("#more", HTMLButtonElement);

let rows = 0;

more.addEventListener("click", () => sheet.scrollBy({ top: sheet.clientHeight * 0.7, behavior: "smooth" }));
sheet.addEventListener("scroll", showMore);
const sizes = new ResizeObserver(showMore);
for (const each of [sheet, ...sheet.children]) sizes.observe(each);

/** @param {boolean} movedOn Whether the view is about something else than the last. */
export function scrollForView(movedOn) {
  const menu = sheet.querySelectorAll(".rows, .stepper");
  if (movedOn) sheet.scrollTop = 0;
  else if (menu.length > rows) menu[rows - 1]?.scrollIntoView({ block: "start" });
  rows = menu.length;
  showMore();
}

function showMore() {
  const fold = sheet.getBoundingClientRect().bottom - SEEN;
  const choices = [...sheet.querySelectorAll(".choice:enabled")];
  more.hidden = !choices.some((choice) => choice.getBoundingClientRect().top > fold);
}
