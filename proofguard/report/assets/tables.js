// Draws the tables of a model, in the shape that tables.py gives them.

const MOST_TABLES = 40;
const MOST_ENTRIES = 32;

/** A sentence whose short equations, such as X = 2, stay on one line. */
function equations(text) {
  const plain = (from, to) => text.slice(from, to);
  const equation = (from, to) => element("b", { class: "unbroken" }, plain(from, to));
  return divide(0, text.length, spansOf(/\b\w{1,16} = (?:\{[^{}]{0,28}\}|[^\s,{]{0,15}[^\s,.{])/g, text), equation, plain);
}

const isFoundEntry = ([term, value]) => search.pattern !== null && search.finds(`${term} = ${value}`);

function valueCell(entry) {
  const [, value, decisive] = entry;
  const truth = ["true", "false"].includes(value) && value;
  const marks = [truth, decisive && "decisive", isFoundEntry(entry) && "found"];
  return element("td", { class: marks.filter(Boolean).join(" ") }, value);
}

/** A row of a grid as entries: each a term, its value, and whether it is decisive. */
function entriesOf({ name, columns }, [label, ...cells]) {
  return cells.map((cell, place) => [`${name}(${label}${label && ","}${columns[place]})`, ...cell]);
}

function foundEntries({ constants, tables }) {
  const all = tables.flatMap((table) => table.entries ?? table.rows.flatMap((row) => entriesOf(table, row)));
  return [...constants, ...all].filter(isFoundEntry);
}

function grid(table) {
  const heads = table.columns.map((label) => element("th", { scope: "col" }, label));
  const top = element("tr", {}, element("th", { class: "symbol" }, table.name), heads);
  const row = (cells) =>
    element("tr", {}, element("th", { scope: "row" }, cells[0]), entriesOf(table, cells).map(valueCell));
  return element("div", { class: "scroller" }, element("table", {}, top, table.rows.map(row)));
}

function entryList(entries) {
  const row = (entry) =>
    element("tr", {}, element("th", { class: "symbol", scope: "row" }, entry[0]), valueCell(entry));
  const rows = gradually(entries, MOST_ENTRIES, row);
  return entries.length > 0 && element("table", { class: "entries" }, rows);
}

function symbolTable(table) {
  const { name, type, rows, entries, rest } = table;
  const heading = Boolean(type) && element("p", { class: "type" }, `${name}: ${type}`);
  if (entries?.length === 0) return element("div", {}, heading, entryList([[`${name}(…)`, rest]]));
  const caption = Boolean(rest) && element("p", {}, rest);
  return element("div", {}, heading, rows ? grid(table) : entryList(entries), caption);
}

function modelTables({ decisive = [], definitions = [], constants = [], tables = [] }, culprit = "it") {
  const group = (attributes, ...parts) => element("div", { class: "tables", ...attributes }, parts);
  const definition = (text) => element("pre", { class: "formula definition" }, formulaText(text));
  const all = group({}, gradually(definitions, MOST_TABLES, definition), entryList(constants), gradually(tables, MOST_TABLES, symbolTable));
  if (decisive.length) {
    const first = group({ id: "decisive" }, entryList(decisive));
    const title = (text) => element("h3", {}, text);
    return [title(`The entries that make ${culprit} fail`), first, title("All entries"), all];
  }
  const key = element("p", { class: "muted key" }, `The marked entries make ${culprit} fail.`);
  return [all, all.querySelector(".decisive") && key];
}
