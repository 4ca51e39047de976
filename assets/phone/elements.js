// Changing the page in place. Words go in as text and never as markup.

/** @import {Colour} from "./messages.js" */

/** @type {Map<string, string>} */
const pictures = new Map();
const NO_PICTURE = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E";

/**
 * @template {HTMLElement} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 * @param {ParentNode} within
 */
export function find(selector, kind, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Node[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** @type {(element: HTMLElement, words: string) => void} */
export function showWords(element, words) {
  if (element.textContent !== words) element.textContent = words;
  element.hidden = !words;
}

/** @type {(element: HTMLElement, colour: Colour | null) => void} */
export function showColour(element, colour) {
  element.style.setProperty("--face", colour && `rgb(${colour.join()})`);
}

/**
 * A picture may arrive after the view that names it, so its place is kept.
 * @type {(image: HTMLImageElement, name: string) => void}
 */
export function showPicture(image, name) {
  const url = pictures.get(name) ?? NO_PICTURE;
  image.hidden = !name;
  image.alt = "";
  image.dataset.picture = name;
  if (image.getAttribute("src") !== url) image.src = url;
}

/** @type {(name: string, url: string) => void} */
export function keepPicture(name, url) {
  pictures.set(name, url);
  for (const image of document.images) {
    if (image.dataset.picture === name) showPicture(image, name);
  }
}
