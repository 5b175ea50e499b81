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
  name &&
  element("span", { class: `chip ${signs[name][1]}` }, `${signs[name][0]} `, search.highlight(name));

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

const isRun = data.noun === "answer";
const proofColumn = pathColumn("proof", isRun ? "Answer" : "Proof");
const problemColumn = pathColumn("problem", "Problem");
// In a run, the folders of an answer's path only repeat its solver and its problem.
const fileName = (path) => element("span", { title: path }, search.highlight(path.split("/").at(-1)));
const whose = [{ key: "solver", title: "Solver" }, { ...problemColumn, show: fileName }];
const columns = [
  { key: "number", title: "No.", compare: numerically, show: figure },
  ...(isRun ? [...whose, linked({ ...proofColumn, show: fileName })] : [linked(proofColumn)]),
  {
    key: "judgement",
    title: "Judgement",
    compare: inOrderOf(["wrong", "rejected", "unconfirmed", "no_claim", "verified"]),
    show: chip(data.judgements),
  },
  { key: "claimed", title: "Claimed" },
  { key: "known", title: "Known" },
  {
    key: "verdict",
    title: "Verdict",
    compare: inOrderOf(["VerifiedBad", "Unknown", "Timeout", "VerifiedGood"]),
    show: chip(data.verdicts),
  },
  !isRun && { key: "established", title: "Established" },
  { key: "expect", title: "Expected" },
  {
    key: "agreement",
    title: "Result",
    compare: inOrderOf([...Object.keys(AGREEMENTS), ""]),
    show: chip(AGREEMENTS),
  },
  { key: "seconds", title: "Seconds", compare: numerically, show: (spent) => spent.toFixed(3) },
  { key: "reason", title: "Reason" },
  !isRun && problemColumn,
].filter((column) => column && data.rows.some((row) => row[column.key] !== ""));

const SEARCHED = ["proof", "problem", "reason", "verdict", "established"];
SEARCHED.push("solver", "judgement", "claimed", "known");
// What a link above the table can narrow it to: for each part of the address, the key of a row.
const NARROWINGS = { solver: "by", judgement: "judgement", topic: "topic" };
const classOf = ({ key, compare }) => (compare === numerically ? "number" : key);
const tiles = [...byId("tiles").children];
const search = new Search(showRows, () => byId("rows").querySelector("a")?.focus());
const pager = new Pager(ROWS_A_PAGE, data.noun, tableRow, keepView);
let only = ""; // the value of the pressed tile
let narrowed = {}; // values for some of NARROWINGS
let order = []; // columns and their directions, the latest choice first; earlier ones settle ties

function tableRow(row) {
  const cell = (column) => {
    const shown = (column.show ?? ((text) => search.highlight(text)))(row[column.key], row);
    return element("td", { class: classOf(column) }, shown);
  };
  return element("tr", {}, columns.map(cell));
}

const isWithin = (row) =>
  Object.entries(narrowed).every(([part, value]) => String(row[NARROWINGS[part]]) === value);

function showNarrowing() {
  const sample = data.rows.find(isWithin);
  const words = [
    narrowed.judgement,
    "answers",
    narrowed.solver && sample && `of ${sample.solver || "no solver"}`,
    narrowed.topic && sample && `to ${sample.problem.split("/").at(-1)}`,
  ];
  const widen = button("Show all", () => {
    narrowed = {};
    showRows();
    byId("search").focus();
  });
  byId("narrowed").hidden = !Object.keys(narrowed).length;
  refill(byId("narrowed"), element("b", {}, `Only ${words.filter(Boolean).join(" ")}`), widen);
}

function showRows(page = 0) {
  const fits = (row) =>
    only === "disagreements"
      ? ["wrong", "undecided"].includes(row.agreement)
      : !only || row.verdict === only;
  const rows = data.rows.filter(
    (row) => fits(row) && isWithin(row) && search.finds(...SEARCHED.map((key) => row[key])),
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
  showNarrowing();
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
  const page = pager.page ? pager.page + 1 : "";
  const parts = { only, ...narrowed, search: search.query, sort, page, at };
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

function restoreView(address = location.hash) {
  const kept = new URLSearchParams(address.slice(1));
  narrowed = Object.fromEntries([...kept].filter(([part]) => Object.keys(NARROWINGS).includes(part)));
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
for (const link of document.querySelectorAll(".narrows")) {
  link.addEventListener("click", (event) => {
    if (!isPlain(event)) return;
    event.preventDefault();
    restoreView(link.hash); // the search and the tiles are reset, so the rows are those counted
    byId("narrowed").focus({ preventScroll: true });
    byId("answers").scrollIntoView();
  });
}
byId("answers").classList.toggle("run", isRun);
addEventListener("hashchange", () => restoreView());
restoreView();
