// Shows a finite model, or the certificate that a natural-deduction task has no proof.

const LARGEST_GRID = 8;
const MOST_TABLES = 40;
const MOST_ENTRIES = 32;

const valueCell = (value) =>
  element("td", { class: typeof value === "boolean" && String(value) }, String(value));

/** A table of one or two arguments; `valueAt` takes their places in `labels`. */
function grid(name, arity, labels, valueAt) {
  const heads = labels.map((label) => element("th", { scope: "col" }, String(label)));
  const row = (label, ...first) => {
    const cells = labels.map((_, column) => valueCell(valueAt(...first, column)));
    return element("tr", {}, element("th", { scope: "row" }, String(label)), cells);
  };
  const top = element("tr", {}, element("th", { class: "symbol" }, name), heads);
  const rows = arity === 1 ? row("") : labels.map((label, place) => row(label, place));
  return element("table", {}, top, rows);
}

function pairs(entries, caption = null) {
  const row = ([name, value]) =>
    element("tr", {}, element("th", { class: "symbol", scope: "row" }, name), valueCell(value));
  const rows = gradually(entries, MOST_ENTRIES, row);
  return entries.length > 0 && element("table", {}, caption && element("caption", {}, caption), rows);
}

function symbolTable({ name, arity, entries, default: otherwise }, size) {
  if (arity <= 2 && size <= LARGEST_GRID) {
    const values = new Map(entries.map((entry) => [entry.arguments.join(), entry.value]));
    const domain = [...Array(size).keys()];
    return grid(name, arity, domain, (...at) => values.get(at.join()) ?? otherwise);
  }
  const listed = entries
    .filter((entry) => entry.value !== otherwise)
    .map((entry) => [`${name}(${entry.arguments.join()})`, entry.value]);
  return listed.length ? pairs(listed, `${otherwise} elsewhere`) : pairs([[`${name}(…)`, otherwise]]);
}

function finiteModel(model) {
  const { size } = model;
  const domain = size <= LARGEST_GRID ? [...Array(size).keys()].join(", ") : `0, …, ${size - 1}`;
  const instance = Object.entries(model.failing_instance).map((pair) => pair.join(" = "));
  const meaning =
    model.false_formula === "step"
      ? ["What the step rests on is true here, and the step is false"]
      : ["The step is true here, and the formula that it should be equivalent to is false"];
  if (instance.length) meaning.push(" for ", element("b", {}, longText(instance.join(", "))));
  const symbols = [...model.functions, ...model.predicates];
  const constants = symbols
    .filter((symbol) => symbol.arity === 0)
    .map((symbol) => [symbol.name, symbol.entries[0].value]);
  const others = symbols.filter((symbol) => symbol.arity > 0);
  const tables = gradually(others, MOST_TABLES, (symbol) => symbolTable(symbol, size));
  return [
    element("h3", {}, `Countermodel over {${domain}}`),
    element("p", {}, meaning, "."),
    element("div", { class: "tables" }, pairs(constants), tables),
  ];
}

function certificate({ valuation, tables }) {
  const truthTable = ([connective, cells]) => {
    const arity = Object.keys(cells)[0].length;
    const allowed = (...at) => {
      const values = cells[at.map((place) => "TF"[place]).join("")];
      return values.length === 1 ? values[0] : "either";
    };
    return arity ? grid(connective, arity, [true, false], allowed) : pairs([[connective, allowed()]]);
  };
  return [
    element("h3", {}, "Certificate"),
    element("p", {}, "Under this valuation the premises are true and the goal is false."),
    element("div", { class: "tables" }, pairs(Object.entries(valuation))),
    element("h3", {}, "Truth tables, for which every enabled rule is sound"),
    element("div", { class: "tables" }, Object.entries(tables).map(truthTable)),
  ];
}

function countermodel(model) {
  return element("div", { id: "countermodel" }, ("size" in model ? finiteModel : certificate)(model));
}
