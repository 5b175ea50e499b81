// A checked model: the value of each of the problem's formulas, the domains and the tables.

const ROWS_A_PAGE = 25;
const MOST_ELEMENTS = 40;

const search = new Search(() => {
  listFormulas();
  drawTables();
});
const pager = new Pager(ROWS_A_PAGE, "formula", (row) => {
  const must = row.kind === "rules" ? "" : `, must be ${row.expected}`;
  const source = row.source && ` · ${row.source}`;
  const instance = equations(`It is ${row.value} for ${row.instance}.`);
  const reads = row.reads.map((entry, place) => [place > 0 && ", ", element("code", {}, entry)]);
  const head = [
    element("b", {}, search.highlight(row.name)),
    element("span", { class: "muted grow" }, search.highlight(row.role), source),
    element("span", { class: "chip" }, `${row.sign} ${row.value}${must}`),
  ];
  return element(
    "li",
    { id: row.address, class: row.kind, tabindex: -1 },
    element("div", { class: "toolbar" }, head),
    element("pre", {}, search.reveal(row.formula)),
    row.instance !== "" && element("p", { class: "instance" }, instance),
    row.reads.length > 0 && element("p", { class: "reads" }, "Because ", reads),
  );
});

function listFormulas() {
  pager.show(data.formulas.filter((row) => search.finds(row.name, row.role, row.formula)));
}

function reveal(hash) {
  const row = data.formulas.find(({ address }) => `#${address}` === hash);
  if (!row) return;
  if (!pager.items.includes(row)) {
    byId("search").value = "";
    search.read();
    listFormulas();
    drawTables();
  }
  pager.reveal(row);
  byId(row.address).focus();
}

function drawTables() {
  const found = foundEntries(data);
  const count = found.length === 1 ? "1 entry" : `${figure(found.length)} entries`;
  byId("matches").textContent = search.pattern ? `${count} found` : "";
  const list = element("div", { id: "found", class: "tables" }, entryList(found));
  const title = data.decisive.length === 0 && element("h3", {}, "Tables");
  refill(byId("tables"), found.length > 0 && list, title, modelTables(data, data.formulas[0]?.name));
}

function domain({ name, elements }) {
  const pieces = elements.map((each, place) => (place ? `, ${each}` : each));
  const listed = gradually(pieces, MOST_ELEMENTS, String);
  const size = element("span", { class: "muted" }, ` (${counted(elements.length, "element")})`);
  return element("p", {}, element("code", {}, `${name} = {`, element("span", {}, listed), "}"), size);
}

refill(
  byId("model"),
  element("h2", {}, data.title),
  element("h3", {}, data.sorts.length === 1 ? "Domain" : "Domains"),
  element("div", { id: "sorts" }, gradually(data.sorts, MOST_TABLES, domain)),
  element("p", { id: "matches", class: "muted", role: "status" }),
  element("div", { id: "tables" }),
);
addEventListener("hashchange", () => reveal(location.hash));
byId("explorer").hidden = false;
followLinks(document.querySelector(".verdict"), (hash) => {
  setAddress(hash);
  reveal(hash);
});
listFormulas();
drawTables();
reveal(location.hash);
