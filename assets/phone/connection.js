// The one connection to the game, made again whenever it may have been lost.

/** @import {Message} from "./messages.js" */
import { token } from "./stored.js";

// In milliseconds.
const RETRY = 400;
const BEAT = 1000;
const SLEPT = 3 * BEAT; // between two beats
export const NO_ANSWER = 3000;
const TRIES = 2; // sockets that do not open though the game answers, before the browser is blamed

const probe = new Image();
/** @type {WebSocket | null} */
let socket = null;
/** @type {{secret?: string, code?: string}} */
let proof = {};
let wanted = false;
let welcomed = false;
let number = Date.now(); // so that a receipt from before a reload is never taken for a new one
let timer = 0;
let knocksAnswered = 0; // since a socket last opened
let lastBeat = Date.now();
/** @type {{hear(message: Message): void, lose(): void}} */
let listener;

/** @param {typeof listener} given */
export function listen(given) {
  listener = given;
  // A socket that slept looks open long after the game has dropped it, so it is never trusted.
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("pageshow", (event) => event.persisted && connect());
  setInterval(beat, BEAT);
}

/**
 * The phone's token always goes too. With no new proof, the last one is tried again.
 * @param {typeof proof} given
 */
export function join(given = proof) {
  proof = given;
  wanted = true;
  connect();
}

/**
 * Returns the message's number. Nothing here can tell whether it arrives.
 * @type {(type: "tap" | "write" | "photo", fields: object) => number}
 */
export function send(type, fields) {
  number += 1;
  sendData(JSON.stringify({ type, number, ...fields }, wholeCharacters));
  return number;
}

/** For when the game has not answered. A socket looks open long after the Wi-Fi has gone. */
export function reconnect() {
  if (welcomed) connect();
}

/** @param {string | ArrayBuffer} data */
export function sendData(data) {
  if (!welcomed || socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(data);
  return true;
}

export function isSocketBlocked() {
  return knocksAnswered >= TRIES;
}

export function unsentBytes() {
  return socket?.bufferedAmount ?? 0;
}

/**
 * Half an emoji is not text, and the game would send the phone away for it.
 * @type {(name: string, value: unknown) => unknown}
 */
function wholeCharacters(_name, value) {
  return typeof value === "string" ? value.replace(/[\ud800-\udfff]/gu, "") : value;
}

function connect() {
  if (!wanted || document.hidden) return; // a tab in the background must not take the seat from one in front
  hangUp();
  const opened = new WebSocket(`ws://${location.host}/socket`);
  opened.onopen = () => {
    knocksAnswered = 0;
    opened.send(JSON.stringify({ type: "hello", token: token.read(), ...proof }));
  };
  opened.onmessage = (event) => hear(JSON.parse(event.data));
  opened.onclose = () => later(knock, RETRY);
  socket = opened;
  lastBeat = Date.now();
  timer = setTimeout(() => later(knock, 0), NO_ANSWER);
  listener.lose();
}

/** A browser makes each socket wait longer when many have failed, so a picture asks if the game is there. */
function knock() {
  if (document.hidden) return;
  probe.onload = () => {
    knocksAnswered += 1;
    connect();
  };
  probe.onerror = () => {
    knocksAnswered = 0;
    later(knock, RETRY);
  };
  probe.src = `/icon.png?${Date.now()}`;
  timer = setTimeout(knock, NO_ANSWER);
}

/** @type {(attempt: () => void, delay: number) => void} */
function later(attempt, delay) {
  hangUp();
  timer = setTimeout(attempt, delay);
  listener.lose();
}

function hangUp() {
  clearTimeout(timer);
  welcomed = false;
  probe.onload = probe.onerror = null;
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

/** @param {Message} message */
function hear(message) {
  if (message.type === "welcome") {
    clearTimeout(timer);
    token.write(message.token);
    proof = {};
    welcomed = true;
  } else if (message.type === "refused") {
    // A token that the game does not know becomes good again when its game is continued.
    wanted = Boolean(token.read()) && ["unknown", "wrong_code", "wait"].includes(message.reason);
    if (wanted) proof = {};
    later(connect, BEAT);
  }
  listener.hear(message);
}

function beat() {
  const slept = Date.now() - lastBeat > SLEPT;
  lastBeat = Date.now();
  if (slept) connect();
  // The game ignores a second hello, but only by sending does a browser learn that a socket is dead.
  else sendData(JSON.stringify({ type: "hello" }));
}
