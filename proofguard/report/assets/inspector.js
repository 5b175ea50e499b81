// Shows the chosen step: its formula, its parents and the evidence against it.

const MOST_NEIGHBOURS = 12;
const LONG_TEXT = 600;
const JUSTIFICATIONS = {
  leaf: "It is given by the problem.",
  negation: "It comes from the negated conjecture.",
  extension: "It gives meaning to new symbols, and changes nothing else.",
  consequence: "It follows from its parents.",
};

/** A button that gives way to what `make` returns. */
function expander(label, make) {
  const control = button(label, () => {
    const made = [make()].flat(Infinity).filter(Boolean);
    control.replaceWith(...made);
    // The button is gone, and the keyboard's place must not go with it.
    (made[0].querySelector?.("a") ?? byId("inspector")).focus({ preventScroll: true });
  });
  control.className = "expander";
  return control;
}

/** The first few items, and a button for the next, ever larger, helping. */
function gradually(items, few, make) {
  const rest = items.slice(few);
  const more = () => gradually(rest, 4 * few, make);
  return [
    items.slice(0, few).map((item) => make(item)),
    rest.length > 0 && expander(`${figure(rest.length)} more`, more),
  ];
}

function longText(text) {
  if (text.length <= 2 * LONG_TEXT) return text;
  const rest = text.slice(LONG_TEXT);
  return [text.slice(0, LONG_TEXT), expander(counted(rest.length, "more character"), () => rest)];
}

function stepLink(step) {
  const attributes = { class: `chip ${step.kind}`, href: step.address, title: step.phrase };
  return element("a", attributes, `${step.sign} ${step.name}`);
}

function neighbourList(id, title, steps) {
  const item = (step) => {
    const formula = element("code", {}, longText(step.formula));
    return element("li", {}, stepLink(step), " ", step.kind === "outside" ? step.phrase : formula);
  };
  const list = element("ul", { id }, gradually(steps, MOST_NEIGHBOURS, item));
  return steps.length > 0 && [element("h3", {}, title), list];
}

function explanation(step) {
  if (step.message) return data.subject + step.message;
  if (step.kind === "unchecked") return "The check ended before this step was decided.";
  if (step.kind === "outside") {
    return "No step has this name. It is a formula of the problem, or it does not exist.";
  }
  return JUSTIFICATIONS[step.justification] ?? "";
}

function inspect(step) {
  const facts = [
    step.line && `line ${step.line}`,
    step.role && `role ${step.role}`,
    step.rule && `rule ${step.rule}`,
  ];
  const outcome = element("span", { class: "chip" }, `${step.sign} ${step.phrase}`);
  const formula = element("pre", { id: "formula" }, longText(step.formula));
  const obligation = [
    element("summary", {}, "As a TPTP problem"),
    element("pre", {}, longText(step.obligation)),
  ];
  const inspector = byId("inspector");
  const hadFocus = inspector.contains(document.activeElement);
  inspector.className = `card ${step.kind}`;
  refill(
    inspector,
    element("div", { class: "toolbar" }, element("h2", { class: "grow" }, step.name), outcome),
    element("p", { class: "muted" }, facts.filter(Boolean).join(" · ")),
    element("p", { id: "message" }, explanation(step)),
    step.kind !== "outside" && [element("h3", {}, "Formula"), formula],
    neighbourList("parents", "Parents", step.parents),
    step.countermodel && countermodel(step.countermodel),
    neighbourList("children", "Used by", step.children),
    step.obligation !== "" && element("details", { id: "obligation" }, obligation),
  );
  inspector.scrollTop = 0;
  if (hadFocus) inspector.focus({ preventScroll: true });
}
