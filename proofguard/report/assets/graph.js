// Draws the derivation: all of a small proof, or the neighbourhood of the chosen step.

const BUDGETS = [10, 20, 40, 80, 160, 320]; // steps drawn at a time
const TAGS = { eprover: "E", outside: "no step", given: "problem" };

const tagOf = (step) => (step.isAssumption ? "assumed" : (TAGS[step.kind] ?? step.kind));

function shape(tag, attributes, ...children) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function edgePath({ from, to, lanes, backward }) {
  const half = NODE.height / 2;
  if (backward) {
    const [start, end] = [from, to].map((box) => box.x + NODE.width / 2);
    const bulge = Math.max(start, end) + MARGIN + 4;
    const bend = `${bulge},${from.y + 14} ${bulge},${to.y - 14}`;
    return `M${start},${from.y + 8} C${bend} ${end + 2},${to.y - 8}`;
  }
  // Edges end side by side, so that their arrowheads can be told apart.
  const lean = ((lanes.at(-1) ?? from).x - to.x) / 6;
  const reach = NODE.width / 2 - 16;
  const end = { x: to.x + Math.max(-reach, Math.min(lean, reach)), y: to.y - 7 };
  let path = `M${from.x},${from.y + half}`;
  let last = from;
  for (const next of [...lanes, end]) {
    const middle = (last.y + next.y) / 2;
    path += ` C${last.x},${middle} ${next.x},${middle} ${next.x},${next.y - half}`;
    path += ` v${next === end ? 5 : NODE.height}`;
    last = next;
  }
  return path;
}

class Graph {
  /** `choose` is called with the step that the user picks. */
  constructor(steps, choose) {
    // Declarations have no edges, and would outnumber the steps of many a proof.
    const drawn = steps.filter((step) => step.justification !== "declaration" || step.children.length);
    Object.assign(this, { steps: drawn, choose, level: 2, fitted: false, whole: false });
    this.declarations = steps.length - drawn.length;
    byId("fewer").addEventListener("click", () => this.resize(-1));
    byId("more").addEventListener("click", () => this.resize(+1));
    byId("fit").addEventListener("click", () => {
      this.fitted = !this.fitted;
      byId("fit").setAttribute("aria-pressed", this.fitted);
      this.scale();
      this.centre();
    });
    byId("canvas").addEventListener("keydown", (event) => this.walk(event));
    addEventListener("resize", () => this.scale());
    byId("fewer").hidden = byId("more").hidden = drawn.length <= BUDGETS[this.level];
  }

  show(step) {
    const hadFocus = byId("canvas").contains(document.activeElement);
    this.chosen = step;
    const redrawn = !this.whole || !this.box; // a graph that is all there keeps still
    if (redrawn) this.draw();
    for (const { step: each, node } of this.layout.boxes) {
      if (each === step) node.setAttribute("aria-current", "step");
      else node.removeAttribute("aria-current");
      node.tabIndex = each === step ? 0 : -1;
    }
    for (const { from, to, line } of this.layout.edges) {
      line.classList.toggle("near", from.step === step || to.step === step);
    }
    if (redrawn || !this.isInView()) this.centre();
    if (hadFocus) this.box.node.focus({ preventScroll: true });
  }

  get box() {
    return this.layout.boxes.find((box) => box.step === this.chosen);
  }

  canResize(change) {
    return this.level + change in BUDGETS && !(change > 0 && this.whole);
  }

  resize(change) {
    if (!this.canResize(change)) return;
    this.level += change;
    this.whole = false;
    this.show(this.chosen);
  }

  draw() {
    const budget = BUDGETS[this.level];
    this.whole = this.steps.length <= budget && this.steps.includes(this.chosen);
    const shown = this.whole ? this.steps : neighbourhood(this.chosen, budget);
    this.layout = layOut(shown);
    const { boxes, edges, width, height } = this.layout;
    for (const edge of edges) {
      const style = edge.backward ? "edge backward" : "edge";
      edge.line = shape("path", { class: style, d: edgePath(edge), "marker-end": "url(#arrow)" });
    }
    const size = { markerWidth: 8, markerHeight: 8, markerUnits: "userSpaceOnUse" };
    const tip = shape("path", { d: "M0,0 L8,4 L0,8 z" });
    const arrow = shape("marker", { id: "arrow", refX: 6, refY: 4, orient: "auto", ...size }, tip);
    const present = new Set(shown);
    const marks = [edges.map((edge) => edge.line), boxes.map((box) => this.beyond(box, present))];
    const lines = shape("svg", { width, height, "aria-hidden": true }, arrow, marks);
    const nodes = boxes.map((box) => this.node(box));
    refill(byId("canvas"), element("div", { id: "drawing" }, lines, nodes));
    this.scale();

    const real = (steps) => steps.filter((step) => step.isStep).length;
    const all = counted(real(this.steps), "step");
    const part = this.whole ? all : `nearest ${figure(real(shown))} of ${all}`;
    const extent = this.steps.includes(this.chosen) ? [part] : [all];
    if (this.declarations) extent.push(counted(this.declarations, "declaration"));
    byId("extent").textContent = extent.join(", ");
    setUsable(byId("fewer"), this.canResize(-1));
    setUsable(byId("more"), this.canResize(+1));
  }

  node(box) {
    const { step, x, y } = box;
    const label = [
      element("b", {}, step.name),
      element("span", {}, `${step.sign} ${tagOf(step)}`),
      element("code", {}, step.formula.slice(0, 60)),
    ];
    const standing = step.isAssumption ? "assumption" : step.assumptions.length ? "assuming" : "";
    const title = `${step.name}: ${step.phrase}${standing === "assuming" ? ", under assumptions" : ""}`;
    const attributes = { class: `node ${step.kind} ${standing}`, title, "aria-label": title };
    box.node = button(label, () => this.choose(step), attributes);
    const place = { left: x - NODE.width / 2, top: y - NODE.height / 2, ...NODE };
    for (const [side, pixels] of Object.entries(place)) box.node.style[side] = `${pixels}px`;
    return box.node;
  }

  /** Says how many of a step's parents and children are not drawn. */
  beyond({ step, x, y }, present) {
    const mark = (neighbours, noun, baseline) => {
      const left = neighbours.filter((each) => !present.has(each)).length;
      const place = { class: "beyond", x: x - NODE.width / 2, y: baseline };
      return left > 0 && shape("text", place, `+${counted(left, noun)}`);
    };
    const half = NODE.height / 2;
    return [mark(step.parents, "parent", y - half - 7), mark(step.children, "use", y + half + 15)];
  }

  scale() {
    const { width, height } = this.layout;
    const room = byId("viewport").getBoundingClientRect();
    const fitting = Math.min(1, (room.width - 1) / width, (room.height - 1) / height);
    // A slight shrinking is better than scroll bars.
    this.zoom = this.fitted || fitting > 0.85 ? fitting : 1;
    byId("drawing").style.transform = `scale(${this.zoom})`;
    byId("canvas").style.width = `${width * this.zoom}px`;
    byId("canvas").style.height = `${height * this.zoom}px`;
  }

  isInView() {
    const room = byId("viewport").getBoundingClientRect();
    const { left, right, top, bottom } = this.box.node.getBoundingClientRect();
    return left >= room.left && right <= room.right && top >= room.top && bottom <= room.bottom;
  }

  centre() {
    const viewport = byId("viewport");
    viewport.scrollLeft = this.box.x * this.zoom - viewport.clientWidth / 2;
    viewport.scrollTop = this.box.y * this.zoom - viewport.clientHeight / 2;
  }

  /** Up to a parent, down to a child, and sideways along the row. */
  walk(event) {
    const here = this.box;
    const among = (steps) => (box) => box !== here && steps.includes(box.step);
    const fits = {
      ArrowUp: among(here.step.parents),
      ArrowDown: among(here.step.children),
      ArrowLeft: (box) => box.y === here.y && box.x < here.x,
      ArrowRight: (box) => box.y === here.y && box.x > here.x,
    }[event.key];
    if (!fits || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const distance = (box) => Math.hypot(box.x - here.x, box.y - here.y);
    const [nearest] = this.layout.boxes.filter(fits).sort((a, b) => distance(a) - distance(b));
    if (nearest) this.choose(nearest.step);
  }
}
