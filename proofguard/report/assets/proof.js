// Ties the graph, the inspector and the list to the chosen step, which the address holds.

const ROWS_A_PAGE = 25;

/** refutation.py gives a step as a list, which ends in what few steps have. */
function readStep(places, index) {
  const [name, kind, cited = [], formula = "", line = 0, role = "", rule = "", ...rest] = places;
  const [justification = null, extras = {}] = rest;
  const [sign, phrase] = data.kinds[kind];
  return {
    index, name, kind, sign, phrase, cited, formula, line, role, rule, justification, ...extras,
    rules: [rule, ...(extras.inner ?? [])].join(", "),
    isStep: kind !== "outside" && kind !== "given",
    isAssumption: justification === "assumption",
    address: `#step-${index + 1}`, children: [],
  };
}

const steps = data.nodes.map(readStep);
const declarations = new Map(); // by symbol
for (const step of steps) {
  step.parents = step.cited.map((index) => steps[index]);
  step.assumptions = (step.assumed ?? []).map((index) => steps[index]);
  if (step.role === "type") declarations.set(/^'(?:[^'\\]|\\.)*'|^[^:\s]*/.exec(step.formula)[0], step);
}
// Where only some of a step's uses fit, those in trouble are among them.
for (const step of new Set([...data.troubles.map((index) => steps[index]), ...steps])) {
  for (const parent of step.parents) parent.children.push(step);
}
const needed = new Set(data.citesAll ? [steps[data.conclusion]] : steps); // by the conclusion
for (const step of needed) step.parents.forEach((parent) => needed.add(parent));

let chosen = null;
const onShow = []; // what else follows the chosen step
const graph = new Graph(steps, choose);
const search = new Search(
  () => {
    listSteps();
    inspect(chosen);
  },
  () => pager.items.length && jumpTo(pager.items[0]),
);
const pager = new Pager(ROWS_A_PAGE, "step", (step) => {
  const cells = [
    stepLink(step, search.highlight(step.name)),
    step.phrase,
    search.highlight(step.role),
    search.excerpt(step.rules, 12, 200),
    element("code", {}, search.excerpt(step.formula, 12, 300)),
  ];
  return element(
    "tr",
    { "aria-current": step === chosen && "step" },
    element("td", { class: "number" }, String(step.line || "–")),
    cells.map((cell) => element("td", {}, cell)),
  );
});

function show(step) {
  if (step === chosen) return;
  chosen = step;
  graph.show(step);
  inspect(step);
  pager.reveal(step);
  onShow.forEach((follow) => follow(step));
}

function choose(step) {
  show(step);
  setAddress(step.address);
}

function addressed(hash) {
  return steps[/^#step-(\d+)$/.exec(hash)?.[1] - 1] ?? steps[data.start];
}

function listSteps() {
  const [kind, role] = [byId("kind").value, byId("role").value];
  const fits = (step) => step.isStep && (!kind || step.kind === kind) && (!role || step.role === role);
  const listed = steps.filter((s) => fits(s) && search.finds(s.name, s.role, s.rules, s.formula));
  // The step of that very name comes before those that merely hold it.
  const name = search.query;
  pager.show(name ? listed.sort((a, b) => (b.name === name) - (a.name === name)) : listed);
}

function jumpTo(step) {
  choose(step);
  const stacked = byId("inspector").offsetTop > byId("derivation").offsetTop;
  byId(stacked ? "inspector" : "explorer").scrollIntoView();
  (stacked ? byId("inspector") : graph.box.node).focus({ preventScroll: true });
  byId("formula")?.querySelector("mark:not(.differs)")?.scrollIntoView({ block: "nearest" });
}

function tally(key) {
  const counts = new Map();
  for (const step of steps) counts.set(step[key], (counts.get(step[key]) ?? 0) + 1);
  return counts;
}

const kinds = tally("kind");
for (const [kind, [sign, phrase]] of Object.entries(data.kinds)) {
  if (!kinds.has(kind)) continue;
  const label = `${sign} ${phrase}: ${figure(kinds.get(kind))}`;
  byId("legend").append(element("span", { class: `chip ${kind}` }, label));
  const listed = steps.some((step) => step.kind === kind && step.isStep);
  if (listed) byId("kind").append(element("option", { value: kind }, phrase));
}
if (steps.some((step) => step.assumptions.length)) {
  byId("legend").append(element("span", { class: "chip given assuming" }, "under an assumption"));
}
for (const [role, number] of tally("role")) {
  if (role) byId("role").append(element("option", { value: role }, `${role} (${figure(number)})`));
}

byId("next-trouble").hidden = data.troubles.length < 2;
byId("next-trouble").addEventListener("click", () => {
  const next = (data.troubles.indexOf(chosen.index) + 1) % data.troubles.length;
  choose(steps[data.troubles[next]]);
});
byId("conclusion").addEventListener("click", () => choose(steps[data.conclusion]));
for (const area of [byId("rows"), document.querySelector(".verdict")]) {
  followLinks(area, (hash) => jumpTo(addressed(hash)));
}
followLinks(byId("inspector"), (hash) => {
  choose(addressed(hash));
  // Where the panel is as long as its step, the link may have been far below the top.
  if (byId("inspector").getBoundingClientRect().top < 0) byId("inspector").scrollIntoView();
});
byId("kind").addEventListener("change", listSteps);
byId("role").addEventListener("change", listSteps);
addEventListener("hashchange", () => show(addressed(location.hash)));

byId("explorer").hidden = false;
listSteps();
show(addressed(location.hash));
