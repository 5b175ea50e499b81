// Draws the tables of a model, in the shape that tables.py gives them.

const MOST_TABLES = 40;
const MOST_ENTRIES = 32;

/** A sentence whose short equations, such as X = 2, stay on one line. */
function equations(text) {
  const plain = (from, to) => text.slice(from, to);
  const equation = (from, to) => element("b", { class: "unbroken" }, plain(from, to));
  return divide(0, text.length, spansOf(/\b\w{1,16} = [^\s,]{0,15}[^\s,.]/g, text), equation, plain);
}

function valueCell([value, decisive]) {
  const truth = ["true", "false"].includes(value) ? value : "";
  return element("td", { class: decisive ? `${truth} decisive` : truth }, value);
}

function grid({ name, columns, rows }) {
  const heads = columns.map((label) => element("th", { scope: "col" }, label));
  const top = element("tr", {}, element("th", { class: "symbol" }, name), heads);
  const row = ([label, ...cells]) =>
    element("tr", {}, element("th", { scope: "row" }, label), cells.map(valueCell));
  return element("div", { class: "scroller" }, element("table", {}, top, rows.map(row)));
}

function entryList(entries) {
  const row = ([term, ...cell]) =>
    element("tr", {}, element("th", { class: "symbol", scope: "row" }, term), valueCell(cell));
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

function modelTables({ decisive = [], constants = [], tables = [] }) {
  const group = (attributes, ...parts) => element("div", { class: "tables", ...attributes }, parts);
  const all = group({}, entryList(constants), gradually(tables, MOST_TABLES, symbolTable));
  if (decisive.length) {
    const first = group({ id: "decisive" }, entryList(decisive));
    const title = (text) => element("h3", {}, text);
    return [title("The entries that make it fail"), first, title("All entries"), all];
  }
  const key = element("p", { class: "muted key" }, "The marked entries make it fail.");
  return [all, all.querySelector(".decisive") && key];
}
