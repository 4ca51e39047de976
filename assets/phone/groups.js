// The choices. Their elements are used again from view to view, so none goes from under a finger.

/** @import {Choice, Group} from "./messages.js" */
import { sendDraft } from "./box.js";
import { send } from "./connection.js";
import { find, make, showColour, showPicture, showWords } from "./elements.js";

const CLICK_FOLLOWS = 700; // milliseconds within which a browser repeats a finger's tap as a click

let liftedAt = -CLICK_FOLLOWS;

/**
 * A tap means what the button offered when the finger came down. It counts however long the finger
 * stays, which a click does not.
 * @param {HTMLButtonElement} button
 */
export function sendTaps(button) {
  /** @type {string | undefined} */
  let pressed;
  const release = () => {
    pressed = undefined;
    button.classList.remove("pressed");
  };
  button.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !button.dataset.key) return;
    pressed = button.dataset.key;
    button.classList.add("pressed");
  });
  button.addEventListener("pointerup", (event) => {
    liftedAt = event.timeStamp;
    tap(pressed);
    release();
  });
  button.addEventListener("pointerleave", release);
  button.addEventListener("pointercancel", release);
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  // From a keyboard or a screen reader.
  button.addEventListener("click", (event) => {
    if (event.timeStamp - liftedAt > CLICK_FOLLOWS) tap(button.dataset.key);
  });
  return button;
}

/** @param {string | undefined} key */
function tap(key) {
  if (!key) return;
  sendDraft();
  send("tap", { key });
}

/** @param {Group[]} groups */
export function showGroups(groups) {
  const back = groups.filter((group) => group.style === "back");
  const others = groups.filter((group) => group.style !== "back");
  showEach(find("#back", HTMLElement), back, newGroup, showGroup);
  showEach(find("#groups", HTMLElement), others, newGroup, showGroup);
}

/**
 * @template Item
 * @param {HTMLElement} parent
 * @param {Item[]} items
 * @param {() => HTMLElement} create
 * @param {(element: HTMLElement, item: Item) => void} show
 */
function showEach(parent, items, create, show) {
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
  items.forEach((item, index) => {
    const element = parent.children[index];
    show(element instanceof HTMLElement ? element : parent.appendChild(create()), item);
  });
}

function newGroup() {
  return make("section", "", make("h2", ""), make("div", "choices"));
}

/** @type {(section: HTMLElement, group: Group) => void} */
function showGroup(section, { style, title, choices }) {
  section.className = style;
  section.hidden = !choices.length;
  section.dataset.count = String(choices.length);
  showWords(find("h2", HTMLElement, section), title);
  showEach(find(".choices", HTMLElement, section), choices, newChoice, showChoice);
}

function newChoice() {
  const label = make("span", "label");
  label.dir = "auto";
  return sendTaps(make("button", "choice", make("img", "picture"), label, make("img", "badge")));
}

/** @type {(button: HTMLElement, choice: Choice) => void} */
function showChoice(button, { key, label, picture, badge, chosen, changed, lit, colour }) {
  button.dataset.key = key ?? "";
  button.toggleAttribute("disabled", !key);
  button.setAttribute("aria-label", label);
  button.setAttribute("aria-current", String(chosen));
  button.classList.toggle("changed", changed);
  button.classList.toggle("lit", lit);
  button.classList.toggle("pictured", Boolean(picture));
  button.classList.toggle("coloured", Boolean(colour));
  button.style.setProperty("--letters", String(Math.max(1, ...label.split(" ").map((word) => word.length))));
  showColour(button, colour);
  showPicture(find(".picture", HTMLImageElement, button), picture);
  showPicture(find(".badge", HTMLImageElement, button), badge);
  showWords(find(".label", HTMLElement, button), label);
}
