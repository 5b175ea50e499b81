// The batch's table: sorting, searching, and the tiles that filter it.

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
  return { key, title, show: (path) => path.slice(folder.length) };
}

const columns = [
  { key: "number", title: "No.", compare: numerically, show: figure },
  pathColumn("proof", "Proof"),
  {
    key: "verdict",
    title: "Verdict",
    compare: inOrderOf(["VerifiedBad", "Unknown", "Timeout", "VerifiedGood"]),
    show: chip(data.verdicts),
  },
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
const pager = new Pager(ROWS_A_PAGE, "proof", (row) => {
  const cell = (column) =>
    element("td", { class: classOf(column) }, (column.show ?? String)(row[column.key]));
  return element("tr", {}, columns.map(cell));
});
let only = null; // the value of the pressed tile

function showRows() {
  const found = searchTest();
  const fits = (row) =>
    only === "disagreements"
      ? ["wrong", "undecided"].includes(row.agreement)
      : only === null || row.verdict === only;
  pager.show(data.rows.filter((row) => fits(row) && found(row.proof, row.problem, row.reason)));
}

function sortBy({ key, compare = collator.compare }, heading) {
  const descending = heading.getAttribute("aria-sort") === "ascending";
  for (const other of byId("columns").children) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", descending ? "descending" : "ascending");
  // The sort is stable, so ties keep the order of the column that was chosen before.
  data.rows.sort((a, b) => (descending ? -1 : 1) * compare(a[key], b[key]));
  showRows();
}

for (const column of columns) {
  const order = column.key === "number" && "ascending";
  const heading = element("th", { scope: "col", class: classOf(column), "aria-sort": order });
  heading.append(button(column.title, () => sortBy(column, heading), { id: `by-${column.key}` }));
  byId("columns").append(heading);
}
for (const tile of tiles) {
  tile.addEventListener("click", () => {
    only = only === tile.value ? null : tile.value;
    for (const each of tiles) each.setAttribute("aria-pressed", each.value === only);
    showRows();
  });
}
byId("search").addEventListener("input", showRows);
showRows();
