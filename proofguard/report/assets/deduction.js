// Natural deduction: the premises and the goal, the proof with its boxes, or a certificate.

const ROWS_A_PAGE = 200;
const MOST_BARS = 12; // a deeper line says how deep it is
const MOST_PREMISES = 20;
const CITED = /(?<=[\s,])(\d+)(?:\s*[-–]\s*(\d+))?/g;

const lines = (data.lines ?? []).map(([depth, formula, citation, kind, row, role, flaw], index) => {
  return { number: index + 1, depth, formula, citation, kind, row, role, flaw };
});
let chosen = null;

function header({ title, premises, goal, added = [], marks = [] }) {
  const premise = ([place, text]) => {
    const shown = added.includes(place) ? formulaText(text, [[0, text.length]], "differs") : longText(text);
    return element("li", {}, element("code", {}, shown));
  };
  const list = element("ul", {}, gradually([...premises.entries()], MOST_PREMISES, premise));
  const facts = [
    element("dt", {}, "Premises"),
    element("dd", { class: "premises" }, premises.length ? list : "none"),
    element("dt", {}, "Goal"),
    element("dd", { class: "goal" }, element("code", {}, marks.length ? differing(goal, marks) : longText(goal))),
  ];
  return element("div", {}, title !== "" && element("h2", {}, title), element("dl", {}, facts));
}

/** Each line or range that a line cites: its place in the citation, and its first and last line. */
function cites({ citation }) {
  return [...citation.matchAll(CITED)].map((match) => {
    return [match.index, match.index + match[0].length, Number(match[1]), Number(match[2] ?? match[1])];
  });
}

/** As written, with each number a link. The arrow keys walk the proof, so Tab stops at few. */
function citationText(line) {
  const plain = (from, to) => search.highlight(line.citation.slice(from, to));
  const link = (from, to) => {
    const number = parseInt(line.citation.slice(from, to));
    const attributes = { href: `#step-${number}`, tabindex: line === chosen ? 0 : -1, class: "unbroken" };
    return lines[number - 1] ? element("a", attributes, plain(from, to)) : plain(from, to);
  };
  return divide(0, line.citation.length, cites(line), link, plain);
}

function boxes(line) {
  const { depth, role, flaw } = line;
  const opens = role === "assumption" && depth > 0;
  const bars = Array.from({ length: Math.min(depth, MOST_BARS) + 1 }, () => element("span", { class: "bar" }));
  if (opens) bars.at(-1).classList.add("opens");
  const supposed = opens || (role === "premise" && lines[line.number]?.role !== "premise");
  const formula = flaw?.goal
    ? differing(line.formula, flaw.ours)
    : longText(line.formula, (part) => search.highlight(part));
  const content = [
    element("code", {}, formula),
    Boolean(flaw) && element("p", { id: "message" }, `Proof line ${line.number} (file line ${line.row}): ${flaw.message}`),
    Boolean(flaw?.goal) && element("p", { id: "compared" }, "The goal: ", element("code", {}, differing(flaw.goal, flaw.theirs))),
  ];
  return element(
    "div",
    { class: "boxes" },
    bars,
    depth > MOST_BARS && element("small", {}, `depth ${figure(depth)}`),
    element("div", { class: supposed && "supposed" }, content),
  );
}

function lineRow(line) {
  const [sign, phrase] = data.kinds[line.kind];
  const cited = chosen && cites(chosen).some(([, , first, last]) => first <= line.number && line.number <= last);
  const label = `Proof line ${line.number}, in ${figure(line.depth)} ${line.depth === 1 ? "box" : "boxes"}, ${phrase}`;
  const stop = line === (chosen && isOnPage(chosen) ? chosen : lines[pager.page * ROWS_A_PAGE]);
  const link = element("a", { href: `#step-${line.number}`, tabindex: stop ? 0 : -1, "aria-label": label }, String(line.number));
  return element(
    "tr",
    { id: `line-${line.number}`, class: cited ? `${line.kind} cited` : line.kind, "aria-current": line === chosen && "step" },
    element("th", { class: "number", scope: "row" }, link),
    element("td", { class: "line" }, boxes(line)),
    element("td", { class: "citation" }, element("code", {}, citationText(line))),
    element("td", { class: "outcome", title: phrase }, sign, line.kind !== "rules" && element("span", {}, ` ${phrase}`)),
    element("td", { class: "row", hidden: !line.row && "" }, String(line.row)),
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
  location.hash = `#step-${line.number}`;
}

const pager = new Pager(ROWS_A_PAGE, "line", lineRow);
// Leaving lines out would tear the boxes, so a search marks its matches and Enter visits them.
const search = new Search(
  () => {
    byId("matches").textContent = search.pattern ? `${counted(lines.filter(isFound).length, "line")} found` : "";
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
byId("flaw")?.querySelector("a").addEventListener("click", (event) => {
  if (isPlain(event)) show(addressed(event.currentTarget.hash), true);
});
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
