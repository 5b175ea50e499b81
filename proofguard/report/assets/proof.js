// Ties the graph, the inspector and the list to the chosen step, which the address holds.

const ROWS_A_PAGE = 25;

/** page.py gives a step as a list, without the empty places at its end. */
function readStep(places, index) {
  const [name, kind, cited = [], formula = "", line = 0, role = "", rule = "", ...rest] = places;
  const [justification, message = "", countermodel = null, obligation = ""] = rest;
  const [sign, phrase] = data.kinds[kind];
  return {
    index, name, kind, sign, phrase, cited, formula, line, role, rule,
    justification, message, countermodel, obligation,
    address: `#step-${index + 1}`, parents: [], children: [],
  };
}

const steps = data.nodes.map(readStep);
const counts = new Map(Object.keys(data.kinds).map((kind) => [kind, 0]));
for (const step of steps) {
  step.parents = step.cited.map((index) => steps[index]);
  counts.set(step.kind, counts.get(step.kind) + 1);
}
// Where only some of a step's uses fit, those in trouble are among them.
for (const step of new Set([...data.troubles.map((index) => steps[index]), ...steps])) {
  for (const parent of step.parents) parent.children.push(step);
}

let chosen = null;
const graph = new Graph(steps, choose);
const pager = new Pager(ROWS_A_PAGE, "step", (step) => {
  const cells = [stepLink(step), step.phrase, step.rule, element("code", {}, step.formula.slice(0, 300))];
  return element(
    "tr",
    { "aria-current": step === chosen && "step" },
    element("td", { class: "number" }, String(step.line)),
    cells.map((cell) => element("td", {}, cell)),
  );
});

function show(step) {
  if (step === chosen) return;
  chosen = step;
  graph.show(step);
  inspect(step);
  pager.reveal(step);
}

function choose(step) {
  show(step);
  location.hash = step.address;
}

function showAddressed() {
  const number = /^#step-(\d+)$/.exec(location.hash)?.[1];
  show(steps[number - 1] ?? steps[data.start]);
}

function listSteps() {
  const found = searchTest();
  const kind = byId("kind").value;
  const fits = (step) => (kind ? step.kind === kind : step.kind !== "outside");
  const listed = steps.filter((step) => fits(step) && found(step.name, step.rule, step.formula));
  // The step of that very name comes before those that merely hold it.
  const name = byId("search").value.trim();
  pager.show(name ? listed.sort((a, b) => (b.name === name) - (a.name === name)) : listed);
}

function jumpTo(step) {
  choose(step);
  byId("explorer").scrollIntoView();
  graph.box.node.focus({ preventScroll: true });
}

for (const [kind, number] of counts) {
  if (!number) continue;
  const [sign, phrase] = data.kinds[kind];
  const label = `${sign} ${phrase}: ${figure(number)}`;
  byId("legend").append(element("span", { class: `chip ${kind}` }, label));
  if (kind !== "outside") byId("kind").append(element("option", { value: kind }, phrase));
}

byId("next-trouble").hidden = data.troubles.length < 2;
byId("next-trouble").addEventListener("click", () => {
  const next = (data.troubles.indexOf(chosen.index) + 1) % data.troubles.length;
  choose(steps[data.troubles[next]]);
});
byId("rows").addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  jumpTo(steps.find((step) => step.address === link.hash));
});
byId("search").addEventListener("input", listSteps);
byId("search").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !pager.items.length) return;
  event.preventDefault();
  jumpTo(pager.items[0]);
});
byId("kind").addEventListener("change", listSteps);
addEventListener("hashchange", showAddressed);

byId("explorer").hidden = false;
listSteps();
showAddressed();
