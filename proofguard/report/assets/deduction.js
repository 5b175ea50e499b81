// Natural deduction: the premises and the goal, the proof with its boxes, or a certificate.

const ROWS_A_PAGE = 200;
const MOST_BARS = 12; // a deeper line says how deep it is
const MOST_PREMISES = 20;
const CITED = /(?<=[\s,])(\d+)(?:\s*[-–]\s*(\d+))?/g;

const lines = (data.lines ?? []).map(([depth, formula, citation, kind, row, role, flaw], index) => {
  const label = data.numbers?.[index + 1] ?? String(index + 1); // as the answer numbers it
  return { number: index + 1, label, depth, formula, citation, kind, row, role, flaw };
});
const numbered = new Map(lines.map((line) => [line.label, []]));
for (const line of lines) numbered.get(line.label).push(line);
let chosen = null;

const code = (...parts) => element("code", {}, parts);

function header({ title, premises, goal, added = [], marks = [] }) {
  const premise = ([place, text]) => {
    const whole = added.includes(place) && formulaText(text, [[0, text.length]], "differs");
    return element("li", {}, code(whole || longText(text)));
  };
  const list = element("ul", {}, gradually([...premises.entries()], MOST_PREMISES, premise));
  const facts = [
    element("dt", {}, "Premises"),
    element("dd", { class: "premises" }, premises.length ? list : "none"),
    element("dt", {}, "Goal"),
    element("dd", { class: "goal" }, code(marks.length ? differing(goal, marks) : longText(goal))),
  ];
  return element("div", {}, title !== "" && element("h2", {}, title), element("dl", {}, facts));
}

/** Whether the line cites the other, alone or in a range. */
function cites(line, other) {
  const ranges = [...line.citation.matchAll(CITED)];
  return ranges.some(([, first, last = first]) => {
    const [from, to] = [first, last].map((label) => meant(line, label)?.number);
    return from <= other.number && other.number <= to;
  });
}

/** Of the lines with that number, the nearest before this one. */
function meant(line, label) {
  const namesakes = numbered.get(String(Number(label))) ?? [];
  return namesakes.findLast((each) => each.number < line.number) ?? namesakes[0];
}

/** As written, with each number a link. The arrow keys walk the proof, so Tab stops at few. */
function citationText(line) {
  const plain = (from, to) => search.highlight(line.citation.slice(from, to));
  const link = (from, to) => {
    const cited = meant(line, parseInt(line.citation.slice(from, to)));
    const attributes = { href: `#step-${cited?.number}`, tabindex: line === chosen ? 0 : -1 };
    return cited ? element("a", attributes, plain(from, to)) : plain(from, to);
  };
  return divide(0, line.citation.length, spansOf(CITED, line.citation), link, plain);
}

function flawText({ label, row, flaw: { message, goal, theirs } }) {
  return [
    element("p", { id: "message" }, `Proof line ${label} (file line ${row}): ${message}`),
    Boolean(goal) && element("p", { id: "compared" }, "The goal: ", code(differing(goal, theirs))),
  ];
}

function boxes(line) {
  const { depth, role, flaw } = line;
  const opens = role === "assumption" && depth > 0;
  const bar = () => element("span", { class: "bar" });
  const bars = Array.from({ length: Math.min(depth, MOST_BARS) + 1 }, bar);
  if (opens) bars.at(-1).classList.add("opens");
  const supposed = opens || (role === "premise" && lines[line.number]?.role !== "premise");
  const formula = flaw?.goal
    ? differing(line.formula, flaw.ours)
    : search.reveal(line.formula);
  return element(
    "div",
    { class: "boxes" },
    bars,
    depth > MOST_BARS && element("small", {}, `depth ${figure(depth)}`),
    element("div", { class: supposed && "supposed" }, code(formula), flaw ? flawText(line) : []),
  );
}

function lineRow(line) {
  const { number, label, depth, kind, row } = line;
  const [sign, phrase] = data.kinds[kind];
  const stop = chosen && isOnPage(chosen) ? chosen : lines[pager.page * ROWS_A_PAGE];
  const link = {
    href: `#step-${number}`,
    tabindex: line === stop ? 0 : -1,
    "aria-label": `Proof line ${label}, at depth ${depth}, ${phrase}`,
  };
  const style = chosen && cites(chosen, line) ? `${kind} cited` : kind;
  const words = kind !== "rules" && element("span", {}, ` ${phrase}`);
  return element(
    "tr",
    { id: `line-${number}`, class: style, "aria-current": line === chosen && "step" },
    element("th", { class: "number", scope: "row" }, element("a", link, label)),
    element("td", { class: "line" }, boxes(line)),
    element("td", { class: "citation" }, code(citationText(line))),
    element("td", { class: "outcome", title: phrase }, sign, words),
    row > 0 && element("td", { class: "row" }, String(row)),
  );
}

const pageOf = (line) => Math.floor((line.number - 1) / ROWS_A_PAGE);
const isOnPage = (line) => pageOf(line) === pager.page;
const rowOf = (line) => byId(`line-${line.number}`);
const isFound = (line) => search.pattern && search.finds(line.formula, line.citation);
const addressed = (hash) => lines[/^#step-(\d+)$/.exec(hash)?.[1] - 1];

function show(line, focused = false) {
  const hadFocus = focused || byId("rows").contains(document.activeElement);
  chosen = line;
  pager.turnTo(pageOf(line));
  rowOf(line).scrollIntoView({ block: "nearest" });
  if (hadFocus) rowOf(line).querySelector("a").focus({ preventScroll: true });
}

function choose(line, focused) {
  if (!line) return;
  show(line, focused);
  setAddress(`#step-${line.number}`);
}

const pager = new Pager(ROWS_A_PAGE, "line", lineRow);
// Leaving lines out would tear the boxes, so a search marks its matches and Enter visits them.
const search = new Search(
  () => {
    const found = counted(lines.filter(isFound).length, "line");
    byId("matches").textContent = search.pattern ? `${found} found` : "";
    pager.turnTo(pager.page);
  },
  () => choose(lines.slice(chosen?.number).find(isFound) ?? lines.find(isFound)),
);

byId("conclusion").addEventListener("click", () => choose(lines.at(-1), true));
byId("rows").addEventListener("click", (event) => {
  if (!isPlain(event) || event.target.closest("button") || !getSelection().isCollapsed) return;
  const link = event.target.closest("a") ?? event.target.closest("tr")?.querySelector("a");
  event.preventDefault();
  choose(addressed(link?.hash), true);
});
byId("rows").addEventListener("keydown", (event) => {
  const here = addressed(event.target.closest("tr")?.querySelector("a").hash)?.number;
  const wanted = { ArrowUp: here - 1, ArrowDown: here + 1, Home: 1, End: lines.length }[event.key];
  if (wanted === undefined || !isPlain(event)) return;
  event.preventDefault();
  choose(lines[wanted - 1], true);
});
followLinks(byId("flaw"), (hash) => choose(addressed(hash), true));
addEventListener("hashchange", () => {
  const line = addressed(location.hash);
  if (line && line !== chosen) show(line);
});

refill(byId("headers"), data.headers.map(header));
byId("headers").hidden = !data.headers.length;
if (data.certificate) {
  byId("countermodel").hidden = false;
  refill(
    byId("countermodel"),
    element("h2", {}, "Certificate that there is no proof"),
    element("h3", {}, "A valuation under which the premises are true and the goal is false"),
    modelTables(data.certificate.valuation),
    element("h3", {}, "Truth tables, for which every enabled rule is sound"),
    modelTables(data.certificate.tables),
  );
}
if (lines.length) {
  if (data.found) byId("fitch-title").textContent = "A proof exists";
  document.querySelector("th.row").hidden = Boolean(data.found);
  byId("pager").hidden = lines.length <= ROWS_A_PAGE;
  byId("fitch").hidden = false;
  chosen = addressed(location.hash) ?? lines.find((line) => line.flaw) ?? null;
  pager.show(lines, chosen ? pageOf(chosen) : 0);
  if (addressed(location.hash)) show(chosen);
}
