// What the game sends: see game/phones/showing.py and messages.py. Only the type checker reads this file.

/**
 * @typedef {[number, number, number]} Colour
 *
 * @typedef {object} Choice
 * @property {string | null} key With none, it is only shown.
 * @property {string} label
 * @property {string} picture
 * @property {string} badge
 * @property {boolean} chosen
 * @property {boolean} changed
 * @property {boolean} lit
 * @property {Colour | null} colour
 *
 * @typedef {{style: string, title: string, choices: Choice[]}} Group
 * @typedef {{key: string, hint: string, text: string, longest: number, sent: boolean, sends: boolean}} Box
 * @typedef {{number: number, box: string, declined: string}} Receipt
 *
 * @typedef {object} View
 * @property {"view"} type
 * @property {{name: string, picture: string, colour: Colour | null} | null} you
 * @property {string} title
 * @property {string} picture
 * @property {string} note
 * @property {number | null} seconds
 * @property {Box | null} box
 * @property {Receipt} receipt
 * @property {Group[]} groups
 * @property {string | null} pause
 * @property {boolean} photos
 *
 * @typedef {{type: "welcome", token: string}} Welcome
 * @typedef {{type: "refused", reason: string, words: string}} Refusal
 * @typedef {{type: "picture", name: string, url: string}} Picture
 * @typedef {{type: "photo", step: "ready" | "later" | "taken" | "refused", words: string}} PhotoStep
 * @typedef {Welcome | Refusal | View | Picture | PhotoStep} Message
 */

export {};
