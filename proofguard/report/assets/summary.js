// The batch's table: sorting, searching, and the tiles that filter it. The address holds the view.

const ROWS_A_PAGE = 200;
const AGREEMENTS = {
  wrong: ["✗", "flawed"],
  undecided: ["?", "undecided"],
  "as expected": ["✓", "rules"],
};
const collator = new Intl.Collator("en", { numeric: true });
const inOrderOf = (names) => (a, b) => names.indexOf(a) - names.indexOf(b);
const numerically = (a, b) => a - b;
const chip = (signs) => (name) =>
  name && element("span", { class: `chip ${signs[name][1]}` }, `${signs[name][0]} ${name}`);

/** A column of paths, which names the folder that they share only once. */
function pathColumn(key, title) {
  const paths = data.rows.map((row) => row[key]).filter(Boolean);
  const parentOf = (path) => path.slice(0, path.slice(0, -1).lastIndexOf("/") + 1);
  let folder = parentOf(paths[0] ?? "");
  for (const path of paths) {
    while (!path.startsWith(folder)) folder = parentOf(folder);
  }
  if (folder) byId("folders").append(element("p", {}, `${title}s in `, element("code", {}, folder)));
  return { key, title, show: (path) => search.highlight(path.slice(folder.length)) };
}

function linked(column) {
  const link = (path, row) =>
    element("a", { id: `row-${row.number}`, href: row.page }, column.show(path));
  return { ...column, show: (path, row) => (row.page ? link(path, row) : column.show(path)) };
}

const columns = [
  { key: "number", title: "No.", compare: numerically, show: figure },
  linked(pathColumn("proof", "Proof")),
  {
    key: "verdict",
    title: "Verdict",
    compare: inOrderOf(["VerifiedBad", "Unknown", "Timeout", "VerifiedGood"]),
    show: chip(data.verdicts),
  },
  { key: "established", title: "Established" },
  { key: "expect", title: "Expected" },
  {
    key: "agreement",
    title: "Result",
    compare: inOrderOf([...Object.keys(AGREEMENTS), ""]),
    show: chip(AGREEMENTS),
  },
  { key: "seconds", title: "Seconds", compare: numerically, show: (spent) => spent.toFixed(3) },
  { key: "reason", title: "Reason" },
  pathColumn("problem", "Problem"),
].filter(({ key }) => data.rows.some((row) => row[key] !== ""));

const classOf = ({ key, compare }) => (compare === numerically ? "number" : key);
const tiles = [...byId("tiles").children];
const search = new Search(showRows, () => byId("rows").querySelector("a")?.focus());
const pager = new Pager(ROWS_A_PAGE, "proof", tableRow, keepView);
let only = ""; // the value of the pressed tile
let order = []; // columns and their directions, the latest choice first; earlier ones settle ties

function tableRow(row) {
  const cell = (column) => {
    const shown = (column.show ?? ((text) => search.highlight(text)))(row[column.key], row);
    return element("td", { class: classOf(column) }, shown);
  };
  return element("tr", {}, columns.map(cell));
}

function showRows(page = 0) {
  const fits = (row) =>
    only === "disagreements"
      ? ["wrong", "undecided"].includes(row.agreement)
      : !only || row.verdict === only;
  const rows = data.rows.filter(
    (row) => fits(row) && search.finds(row.proof, row.problem, row.reason, row.established),
  );
  for (const { column, descending } of [...order].reverse()) {
    const { key, compare = collator.compare } = column;
    rows.sort((a, b) => (descending ? -1 : 1) * compare(a[key], b[key]));
  }
  const [{ column: leading, descending } = { column: columns[0] }] = order;
  for (const column of columns) {
    if (column !== leading) column.heading.removeAttribute("aria-sort");
    else column.heading.setAttribute("aria-sort", descending ? "descending" : "ascending");
  }
  for (const tile of tiles) tile.setAttribute("aria-pressed", tile.value === only);
  pager.show(rows, page);
}

function sortBy(column) {
  const descending = column.heading.getAttribute("aria-sort") === "ascending";
  order = [{ column, descending }, ...order.filter((each) => each.column !== column)];
  showRows();
}

/** `at` is the row whose link was followed. */
function view(at = "") {
  const sort = order.map(({ column, descending }) => (descending ? "-" : "") + column.key).join();
  const parts = { only, search: search.query, sort, page: pager.page ? pager.page + 1 : "", at };
  return String(new URLSearchParams(Object.entries(parts).filter(([, part]) => part)));
}

function record(fragment) {
  try {
    history.replaceState(null, "", fragment ? `#${fragment}` : location.pathname);
  } catch {
    // Browsers refuse changes that come too fast. The next one makes up for it.
  }
}

/** The browser's Back finds the view in the address, and a page's own link is sent it. */
function keepView() {
  record(view());
  for (const link of byId("rows").querySelectorAll("a")) {
    link.search = `view=${encodeURIComponent(view(link.id))}`;
  }
}

function restoreView() {
  const kept = new URLSearchParams(location.hash.slice(1));
  only = tiles.find((tile) => tile.value === kept.get("only"))?.value ?? "";
  order = (kept.get("sort") ?? "").split(",").flatMap((word) => {
    const column = columns.find(({ key }) => key === word.replace(/^-/, ""));
    return column ? { column, descending: word.startsWith("-") } : [];
  });
  byId("search").value = kept.get("search") ?? "";
  search.read();
  showRows((parseInt(kept.get("page")) || 1) - 1);
  byId(kept.get("at"))?.focus();
}

for (const column of columns) {
  const sorter = button(column.title, () => sortBy(column), { id: `by-${column.key}` });
  column.heading = element("th", { scope: "col", class: classOf(column) }, sorter);
  byId("columns").append(column.heading);
}
for (const tile of tiles) {
  tile.addEventListener("click", () => {
    only = only === tile.value ? "" : tile.value;
    showRows();
  });
}
byId("rows").addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (link) record(view(link.id));
});
addEventListener("hashchange", restoreView);
restoreView();
