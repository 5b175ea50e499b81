// What both pages use. Users' text enters a page only through `append`, as text nodes.
"use strict";

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const figure = (number) => number.toLocaleString("en");
const counted = (number, noun) => `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;

/** An attribute or a child that is null or false is left out. */
function furnish(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== null && value !== false) made.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) {
    if (child !== null && child !== false) made.append(child);
  }
  return made;
}

function element(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

function refill(parent, ...children) {
  parent.replaceChildren();
  furnish(parent, {}, children);
}

function button(label, action, attributes = {}) {
  const made = element("button", attributes, label);
  made.addEventListener("click", action);
  return made;
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
function setUsable(control, usable) {
  control.setAttribute("aria-disabled", !usable);
}

/** Whether any of the texts holds what is typed in the search box. */
function searchTest() {
  const wanted = byId("search").value.trim().toLowerCase();
  return (...texts) => !wanted || texts.some((text) => text.toLowerCase().includes(wanted));
}

/** Fills #rows a page at a time, so that the length of a table costs nothing. */
class Pager {
  constructor(size, noun, makeRow) {
    Object.assign(this, { size, noun, makeRow, items: [], page: 0 });
    this.status = element("span", { id: "range", class: "muted grow", role: "status" });
    this.buttons = [
      button("First", () => this.turnTo(0), { id: "first" }),
      button("Previous", () => this.turnTo(this.page - 1), { id: "previous" }),
      button("Next", () => this.turnTo(this.page + 1), { id: "next" }),
      button("Last", () => this.turnTo(Infinity), { id: "last" }),
    ];
    refill(byId("pager"), this.status, this.buttons);
  }

  show(items) {
    this.items = items;
    this.turnTo(0);
  }

  reveal(item) {
    const place = this.items.indexOf(item);
    this.turnTo(place < 0 ? this.page : Math.floor(place / this.size));
  }

  turnTo(page) {
    const total = this.items.length;
    const last = Math.max(Math.ceil(total / this.size) - 1, 0);
    this.page = Math.min(Math.max(page, 0), last);
    const start = this.page * this.size;
    const shown = this.items.slice(start, start + this.size);
    refill(byId("rows"), shown.map(this.makeRow));
    const range = last ? `${figure(start + 1)}–${figure(start + shown.length)} of ` : "";
    this.status.textContent = range + counted(total, this.noun);
    this.buttons.forEach((control, place) => {
      control.hidden = !last;
      setUsable(control, place < 2 ? this.page > 0 : this.page < last);
    });
  }
}
