// Draws a view over the one before it.

/** @import {View} from "./messages.js" */
import { showBox } from "./box.js";
import { find, showColour, showPicture, showWords } from "./elements.js";
import { sendTaps, showGroups } from "./groups.js";
import { showPhotos } from "./photos.js";
import { scrollForView } from "./scrolling.js";

const URGENT = 10; // seconds
const FEW_CHOICES = 3;
const LONG_TITLE = 40; // characters

const whole = find("#view", HTMLElement);
const title = find("#title", HTMLElement);
const clock = find("#clock", HTMLElement);
const pause = sendTaps(find("#pause", HTMLButtonElement));

/** @type {(view: View, justConnected: boolean) => void} */
export function showView(view, justConnected) {
  const movedOn = title.textContent !== view.title && document.activeElement?.id !== "text";
  const styles = view.groups.map((group) => group.style);
  const choices = view.groups.flatMap((group) => (group.style === "back" ? [] : group.choices));
  whole.hidden = false;
  whole.classList.toggle("has-grid", styles.includes("grid"));
  whole.classList.toggle("has-cards", styles.includes("cards"));
  whole.classList.toggle("has-box", view.box !== null);
  whole.classList.toggle("has-note", Boolean(view.note));
  whole.classList.toggle("no-choices", !choices.length);
  whole.classList.toggle("roomy", choices.length <= FEW_CHOICES && !view.box && !view.photos);
  showYou(view.you);
  showWords(clock, String(view.seconds ?? ""));
  clock.classList.toggle("urgent", view.seconds !== null && view.seconds <= URGENT);
  pause.hidden = !view.pause;
  pause.dataset.key = view.pause ?? "";
  showPicture(find("#picture", HTMLImageElement), view.picture);
  showWords(title, view.title);
  title.classList.toggle("long", view.title.length > LONG_TITLE);
  showWords(find("#note", HTMLElement), view.note);
  showBox(view.box, view.receipt, justConnected);
  showPhotos(view.photos);
  showGroups(view.groups);
  scrollForView(movedOn);
}

export function hideView() {
  whole.hidden = true;
}

/** @param {View["you"]} you */
function showYou(you) {
  const badge = find("#you", HTMLElement);
  badge.hidden = !you;
  showColour(badge, you?.colour ?? null);
  showPicture(find("#you-picture", HTMLImageElement), you?.picture ?? "");
  showWords(find("#you-name", HTMLElement), you?.name ?? "");
}

/** An iPhone's keyboard covers the page without making it shorter, so the page is fitted to what is left. */
function fitAboveKeyboard() {
  if (!visualViewport || Math.abs(visualViewport.scale - 1) > 0.01) return;
  document.body.style.setProperty("--height", `${visualViewport.height}px`);
  document.body.style.setProperty("--top", `${visualViewport.offsetTop}px`);
  document.body.classList.toggle("low", visualViewport.height < 420);
  document.body.classList.toggle("very-low", visualViewport.height < 220);
}

visualViewport?.addEventListener("resize", fitAboveKeyboard);
visualViewport?.addEventListener("scroll", fitAboveKeyboard);
fitAboveKeyboard();
