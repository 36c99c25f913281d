// The order form, without reloading. It posts the form as a browser would, and copies in the parts that changed.
// It knows no rule: what is lawful is whatever the page offers.

import { BoardMap } from "./map.js";
import "./steppers.js";

const PAUSE_IN_TYPING = 400; // milliseconds
const PAUSE_IN_TAPPING = 150;

const form = document.getElementById("orders");
const text = document.getElementById("text");
const trouble = document.getElementById("trouble");
const map = new BoardMap(document.getElementById("map"), tap);

const presses = []; // the buttons that have yet to be sent, in order
let isDirty = false; // whether a field has changed since the form was last sent
let sending = null;
let timer;

const isBusy = () => form.ariaBusy === "true";
const unworked = () => form.querySelectorAll(".unworked").length;
const offers = () => [...form.querySelectorAll("[data-target]")];

function changed(pause) {
  isDirty = true;
  form.ariaBusy = "true";
  clearTimeout(timer);
  timer = setTimeout(settle, pause);
}

/** One request at a time, until the page matches the form. */
function settle() {
  clearTimeout(timer);
  return (sending ??= drain().finally(() => (sending = null)));
}

async function drain() {
  try {
    // A check has only so long for odds, so ask again for as long as that brings more of them.
    for (let owed = Infinity; isDirty || presses.length || (unworked() && unworked() < owed); await exchange()) {
      owed = isDirty || presses.length ? Infinity : unworked();
    }
    trouble.hidden = true;
  } catch (error) {
    presses.length = 0;
    trouble.textContent = `${error instanceof TypeError ? "The site cannot be reached." : error.message} Your latest changes are not saved.`;
    trouble.hidden = false;
  }
  form.ariaBusy = "false";
}

async function exchange() {
  const [press, sent, body] = [presses[0], text.value, new URLSearchParams(new FormData(form))];
  if (press) body.set(press.name, press.value);
  isDirty = false;
  const response = await fetch(location.href, { method: "POST", body });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!page.getElementById("orders")) throw new Error((page.querySelector("[role=alert], h1")?.textContent ?? "It failed").replace(/\.?$/, "."));
  if (text.value !== sent) return; // typed over meanwhile, so the press is made again on the new text
  if (press) {
    presses.shift();
    text.value = page.getElementById("text").value;
  }
  if (!isDirty) adopt(page);
}

function adopt(page) {
  const focused = document.activeElement;
  for (const part of form.querySelectorAll("[data-live]")) {
    const fresh = page.getElementById(part.id);
    if (part.innerHTML !== fresh.innerHTML) part.replaceChildren(...fresh.childNodes);
  }
  if (!focused.isConnected) {
    const successor = form.querySelector(`[id="${focused.id}"]:enabled`) ?? form.querySelector("#space") ?? form.querySelector(":checked");
    // On a touch screen there is no Tab key to serve, and focus would only open a menu.
    if (focused.id || matchMedia("(hover: hover)").matches) successor?.focus({ preventScroll: true });
  }
  map.show(page.querySelector("#map img").getAttribute("src"));
  light();
}

function light() {
  map.mark({ lit: offers().map((offer) => offer.dataset.target), chosen: [form.elements.space?.value] });
}

function tap(space) {
  if (isBusy()) return settle().then(() => tap(space)); // what is lit may be about to change
  const ways = offers().filter((offer) => offer.dataset.target === space);
  const menu = form.elements.space;
  if (ways.length === 1) {
    ways[0].click();
  } else if (ways.length) {
    for (const offer of offers()) offer.hidden = !ways.includes(offer);
    ways[0].focus();
  } else if (menu) {
    if (![...menu.options].some((option) => option.value === space)) menu.add(new Option(space));
    menu.value = space;
    changed(0);
  } else {
    map.mark({ chosen: [space] });
  }
}

form.addEventListener("input", ({ target }) => {
  if (target.name === "space" && target.value) {
    map.centre(target.value);
    map.describe(target.value);
  }
  changed(target === text ? PAUSE_IN_TYPING : PAUSE_IN_TAPPING);
});

form.addEventListener("submit", (event) => {
  const { name, value, id } = event.submitter ?? {};
  if (name === "play" && !isBusy()) return;
  event.preventDefault();
  if (name === "play") {
    // Play what is on the page once it has caught up, unless that changes what the button says.
    const label = event.submitter.textContent;
    settle().then(() => document.getElementById(id)?.textContent === label && document.getElementById(id).click());
    return;
  }
  // A second tap on a list that is about to be redrawn would add an order twice, or remove the wrong line.
  const isOutdated = (name === "remove" && isBusy()) || (name === "add" && presses.length);
  if (name && !isOutdated) presses.push({ name, value });
  changed(0);
});

addEventListener("beforeunload", (event) => isBusy() && event.preventDefault());
light();
