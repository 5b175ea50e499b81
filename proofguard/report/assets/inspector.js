// Shows the chosen step: its formula, what it was compared with, its parents and the evidence.

const MOST_NEIGHBOURS = 12;
const JUSTIFICATIONS = {
  leaf: "It is given by the problem.",
  negation: "It comes from the negated conjecture.",
  extension: "It gives meaning to new symbols, and changes nothing else.",
  consequence: "It follows from its parents.",
  declaration: "It declares a type.",
  assumption: "It is an assumption, which a later step must discharge.",
};

function stepLink(step, name = step.name) {
  const attributes = { class: `chip ${step.kind}`, href: step.address, title: step.phrase };
  return element("a", attributes, `${step.sign} `, name);
}

function neighbourList(id, title, steps) {
  const item = (step) => {
    const formula = element("code", {}, search.reveal(step.formula));
    const assumed = step.assumptions.filter((each) => each !== step).map((each) => each.formula);
    const proviso = assumed.length > 0 && [", assuming ", element("code", {}, longText(assumed.join(" and ")))];
    return element("li", {}, stepLink(step), " ", step.kind === "outside" ? step.phrase : [formula, proviso]);
  };
  const list = element("ul", { id }, gradually(steps, MOST_NEIGHBOURS, item));
  return steps.length > 0 && [element("h3", {}, title), list];
}

function explanation(step) {
  if (step.message) return formulaText(`This step ${step.message}`);
  if (step.kind === "unchecked") return "The check ended before this step was decided.";
  if (step.kind === "given") return "No step has this name. It is a formula of the problem.";
  if (step.kind === "outside") {
    return "No step has this name. It is a formula of the problem, or it does not exist.";
  }
  if (step.matched) return `It is given by the problem's formula ${step.matched}.`;
  return JUSTIFICATIONS[step.justification] ?? "";
}

function formulaBox(id, text, spans) {
  const shown = spans?.length ? differing(text, spans) : search.reveal(text);
  return element("pre", { id, class: "formula" }, shown);
}

function sequentBox([left, right]) {
  const item = (text) => element("li", {}, element("code", {}, search.reveal(text)));
  const side = (texts, label) => element("ul", { "aria-label": label }, gradually(texts, MOST_NEIGHBOURS, item));
  const turnstile = element("span", { class: "turnstile" }, "⊢");
  const sides = element("div", { id: "sequent" }, side(left, "All of"), turnstile, side(right, "One of"));
  return element("div", { id: "formula", class: "formula" }, sides);
}

function comparison({ label, source, formula, theirs, steps: [other] = [] }) {
  const where = other === undefined ? source : stepLink(steps[other]);
  const lead = label === "the open case" ? "The open case" : `Compared with ${label} `;
  const title = element("h3", {}, lead, element("span", {}, where));
  return [title, formulaBox(null, formula, theirs)];
}

function countermodel(model) {
  const title = element("h3", {}, `Countermodel over ${model.domain}`);
  const meaning = element("p", { id: "meaning" }, equations(model.meaning));
  const reading = ([value, name, formula]) =>
    element("li", {}, element("b", { class: "value" }, value), ` ${name}: `, element("code", {}, longText(formula)));
  const list = element("ul", { id: "readings" }, gradually(model.readings, MOST_NEIGHBOURS, reading));
  const parts = [title, meaning, model.readings.length > 0 && list, modelTables(model)];
  return element("div", { id: "countermodel" }, parts);
}

/** The declarations of the symbols in its formula. */
function declared(step) {
  if (!declarations.size || step.role === "type") return [];
  const words = new Set(step.formula.match(/'(?:[^'\\]|\\.)*'|[\w$]+/g));
  return [...words].flatMap((word) => declarations.get(word) ?? []);
}

function remarks(step) {
  const unused = step.isStep && step.role !== "type" && !needed.has(step);
  return [
    step.ungrounded && "It rests on a step that is not accepted.",
    unused && "The conclusion does not cite it, directly or through other steps.",
  ].map((text) => Boolean(text) && element("p", { class: "muted remark" }, text));
}

function inspect(step) {
  const { compared = [], free, annotation, missing, countermodel: model, obligation } = step;
  const facts = [
    step.source,
    step.line ? `line ${step.line}` : step.isStep && "added by the checker",
    step.role && `role ${step.role}`,
    step.rule && `${step.inner ? "rules" : "rule"} ${step.rules}`,
    step.size && `size ${figure(step.size)}`,
    step.code && `code ${step.code}`,
  ];
  const outcome = element("span", { class: "chip" }, `${step.sign} ${step.phrase}`);
  const marks = free?.spans.length ? free.spans : compared.find((each) => each.ours.length)?.ours;
  const formula = step.sequent && !marks ? sequentBox(step.sequent) : formulaBox("formula", step.formula, marks);
  const asProblem = () => [
    element("summary", {}, "As a TPTP problem"),
    element("pre", {}, longText(obligation)),
  ];
  const inspector = byId("inspector");
  const hadFocus = inspector.contains(document.activeElement);
  inspector.className = `card ${step.kind}`;
  refill(
    inspector,
    element("div", { class: "toolbar" }, element("h2", { class: "grow" }, step.name), outcome),
    element("p", { id: "about", class: "muted" }, facts.filter(Boolean).join(" · ")),
    element("p", { id: "message" }, explanation(step)),
    remarks(step),
    step.kind !== "outside" && [element("h3", {}, "Formula"), formula],
    Boolean(free) && element("p", { id: "free" }, free.remark),
    Boolean(annotation) && [element("h3", {}, "Source"), element("pre", { id: "annotation" }, annotation)],
    compared.length > 0 && element("div", { id: "compared" }, compared.map(comparison)),
    Boolean(missing) && element("p", { id: "missing" }, missing),
    neighbourList("parents", "Parents", step.parents),
    neighbourList("assumptions", "Open assumptions", step.assumptions.filter((a) => a !== step)),
    neighbourList("discharged", "Discharges", (step.closed ?? []).map((index) => steps[index])),
    Boolean(model) && countermodel(model),
    neighbourList("declared", "Types of its symbols", declared(step)),
    neighbourList("children", "Used by", step.children),
    Boolean(obligation) && element("details", { id: "obligation" }, asProblem()),
  );
  inspector.scrollTop = 0;
  if (hadFocus) inspector.focus({ preventScroll: true });
}
