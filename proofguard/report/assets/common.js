// What all pages use. Users' text enters a page only through `append`, as text nodes.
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

/** Whether a click is meant for this tab. */
const isPlain = (event) => !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);

// A line must not end in a negation or a quantifier's sign. markup.py has the same pattern.
const UNBROKEN = /(?:~ ?){1,4}\(*(?:[!?]\[)?[^\s~]|[!?]\[\S/gu;

const spansOf = (pattern, text) =>
  [...text.matchAll(pattern)].map((match) => [match.index, match.index + match[0].length]);

/** Cuts a stretch of text at the ends of the ordered spans, and has each part made by its kind. */
function divide(from, to, spans, inside, outside) {
  const parts = [];
  for (const [start, end] of spans) {
    if (end <= from || start >= to) continue;
    if (start > from) parts.push(outside(from, start));
    parts.push(inside(Math.max(start, from), Math.min(end, to)));
    from = Math.min(end, to);
  }
  return from < to ? [parts, outside(from, to)] : parts;
}

/** The text, with the spans of `marks` highlighted. */
function formulaText(text, marks = [], kind = null) {
  const plain = (from, to) => text.slice(from, to);
  const mark = (from, to) => element("mark", { class: kind }, plain(from, to));
  const marked = (from, to) => divide(from, to, marks, mark, plain);
  const unbroken = (from, to) => element("span", { class: "unbroken" }, marked(from, to));
  return divide(0, text.length, spansOf(UNBROKEN, text), unbroken, marked);
}

/** For spans that Python found: it counts characters, and JavaScript the halves of some. */
function differing(text, spans) {
  const characters = [...text];
  const place = (count) =>
    characters.length === text.length ? count : characters.slice(0, count).join("").length;
  return formulaText(text, spans.map((span) => span.map(place)), "differs");
}

/** A button, the last in its parent, that gives way to what `make` returns. */
function expander(label, make) {
  const control = button(label, () => {
    const made = [make()].flat(Infinity).filter(Boolean);
    // The button goes, and the keyboard's place must not go with it.
    const holder = control.parentElement;
    control.remove();
    furnish(holder, {}, made);
    holder.tabIndex = -1;
    (made[0].querySelector?.("a") ?? holder).focus({ preventScroll: true });
  });
  control.className = "expander";
  return control;
}

/** The first few items, and a button for the next, ever larger, helping. */
function gradually(items, few, make) {
  const rest = items.slice(few);
  const more = () => gradually(rest, 4 * few, make);
  return [
    items.slice(0, few).map((item) => make(item)),
    rest.length > 0 && expander(`${figure(rest.length)} more`, more),
  ];
}

const LONG_TEXT = 600;

/** A long text's start, and the stretch around the place `wanted`. Buttons stand for the rest. */
function longText(text, show = formulaText, [from, to] = [0, 0]) {
  if (text.length <= 2 * LONG_TEXT) return show(text);
  const folded = (start, end) => {
    const more = () => show(text.slice(start, end));
    return start < end && element("span", {}, expander(counted(end - start, "more character"), more));
  };
  const end = Math.min(Math.max(LONG_TEXT, to + LONG_TEXT / 2), text.length);
  const start = from > 2 * LONG_TEXT ? from - LONG_TEXT / 2 : 0;
  const head = start > 0 && [show(text.slice(0, LONG_TEXT)), folded(LONG_TEXT, start)];
  return element("span", {}, head, show(text.slice(start, end)), folded(end, text.length));
}

/** Keeps the address up to date, without making the browser's Back retrace every choice. */
function setAddress(hash) {
  history.replaceState(null, "", hash);
}

/** Has plain clicks on links within the page handled by `follow`, which is given the hash. */
function followLinks(area, follow) {
  area?.addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='#']");
    if (!link || !isPlain(event)) return;
    event.preventDefault();
    follow(link.hash);
  });
}

/** Fills a list a page at a time, so that its length costs nothing. */
class Pager {
  constructor(size, noun, makeRow, turned = () => {}, { rows = "rows", controls = "pager" } = {}) {
    Object.assign(this, { size, noun, makeRow, turned, rows: byId(rows), items: [], page: 0 });
    const bar = byId(controls);
    const id = (name) => controls.replace("pager", name);
    this.status = element("span", { id: id("range"), class: "muted grow", role: "status" });
    this.buttons = [
      button("First", () => this.turnTo(0), { id: id("first") }),
      button("Previous", () => this.turnTo(this.page - 1), { id: id("previous") }),
      button("Next", () => this.turnTo(this.page + 1), { id: id("next") }),
      button("Last", () => this.turnTo(Infinity), { id: id("last") }),
    ];
    refill(bar, this.status, this.buttons);
    // A pager that floats above a long table shows each page from its top.
    bar.addEventListener("click", () => {
      if (!bar.matches(".floating")) return;
      const top = this.rows.closest("table").getBoundingClientRect().top;
      scrollBy(0, Math.min(top - bar.getBoundingClientRect().bottom, 0));
    });
  }

  show(items, page = 0) {
    this.items = items;
    this.turnTo(page);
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
    refill(this.rows, shown.map(this.makeRow));
    const range = last ? `${figure(start + 1)}–${figure(start + shown.length)} of ` : "";
    this.status.textContent = range + counted(total, this.noun);
    this.buttons.forEach((control, place) => {
      control.hidden = !last;
      setUsable(control, place < 2 ? this.page > 0 : this.page < last);
    });
    this.turned();
  }
}
