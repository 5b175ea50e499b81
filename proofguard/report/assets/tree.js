// A tableau, or a proof in sequents, as a tree. Choosing a row chooses its step, and the reverse.

const TWIGS_A_PAGE = 100;
const MOST_INDENTS = 14; // a deeper row says how deep it is
const MOST_IN_A_NOTE = 8;

class Tree {
  /** tree.py gives each row as a list, after its parent. */
  constructor({ kind, title, rows }) {
    this.isTableau = kind === "tableau";
    this.rows = [];
    this.byStep = new Map();
    for (const [name, text, above, other, outcome, remark, cited] of rows) {
      const parent = this.rows[above];
      const row = { name, text, parent, other, kind: outcome, remark, index: this.rows.length };
      Object.assign(row, { depth: parent ? parent.depth + 1 : 0, steps: cited.map((n) => steps[n]) });
      if (parent) parent.lastChild = row;
      this.rows.push(row);
    }
    this.faults = this.rows.filter((row) => row.kind === "flawed");
    for (const row of [...this.faults, ...this.rows]) {
      for (const step of row.steps) if (!this.byStep.has(step)) this.byStep.set(step, row);
    }
    const areas = { rows: "branches", controls: "tree-pager" };
    const noun = this.isTableau ? "node" : "sequent";
    this.pager = new Pager(TWIGS_A_PAGE, noun, (row) => this.twig(row), undefined, areas);
    byId("tree-title").textContent = title;
    byId("tree").hidden = false;
    byId("next-fault").hidden = this.faults.length < 2;
    byId("next-fault").addEventListener("click", () => {
      this.pick(this.faults[(this.faults.indexOf(this.chosen) + 1) % this.faults.length]);
    });
    followLinks(byId("branches"), (hash) => jumpTo(addressed(hash)));
    byId("branches").addEventListener("click", (event) => {
      if (event.target.closest("a, button") || !getSelection().isCollapsed) return;
      this.pick(this.rows[event.target.closest(".twig")?.dataset.index], true);
    });
    byId("branches").addEventListener("keydown", (event) => this.walk(event));
    this.pager.items = this.rows;
    this.select(this.byStep.get(chosen) ?? this.faults[0] ?? this.rows[0]);
    if (this.faults.length && !location.hash && this.chosen.kind !== "flawed") this.select(this.faults[0]);
  }

  /** The step has been chosen elsewhere. */
  follow(step) {
    if (this.byStep.has(step) && !this.chosen.steps.includes(step)) this.select(this.byStep.get(step));
  }

  pick(row, focused = false) {
    if (!row) return;
    this.select(row);
    if (row.steps.length) choose(row.steps.at(-1));
    if (focused) byId("branches").querySelector("[aria-selected=true]").focus();
  }

  select(row) {
    this.chosen = row;
    this.branch = new Set();
    for (let each = row; each; each = each.parent) this.branch.add(each);
    this.pager.reveal(row);
    refill(byId("tree-note"), this.isTableau && this.note(row));
    const [area, twig] = [byId("branches"), byId("branches").querySelector("[aria-selected=true]")];
    const top = twig.getBoundingClientRect().top - area.getBoundingClientRect().top;
    if (top < 0 || top + twig.offsetHeight > area.clientHeight) area.scrollTop += top - area.clientHeight / 2;
  }

  /** The pair of literals or the branch in words, since its rows may be far apart. */
  note(row) {
    const literal = (each) => element("code", {}, formulaText(each.text.slice(0, LONG_TEXT)));
    const partner = this.rows[row.other];
    if (partner) {
      return ["The pair: ", literal(row), ` at ${row.name}, and `, literal(partner), ` at ${partner.name}`];
    }
    const shown = [...this.branch].slice(0, MOST_IN_A_NOTE).reverse();
    const lead = row.remark === "open" ? "The open branch: " : "The branch: ";
    const more = this.branch.size > shown.length && "…, ";
    return [lead, more, shown.map((each, place) => [place > 0 && ", ", literal(each)])];
  }

  twig(row) {
    const page = this.rows.slice(this.pager.page * TWIGS_A_PAGE, (this.pager.page + 1) * TWIGS_A_PAGE);
    const base = Math.min(...page.map((each) => each.depth));
    const indents = Math.min(row.depth - base, MOST_INDENTS);
    const guides = [];
    for (let each = row; guides.length < indents; each = each.parent) {
      const lines = [each === row && "elbow", each.parent.lastChild !== each && "through"];
      guides.unshift(element("i", { class: lines.filter(Boolean).join(" ") }));
    }
    const isChosen = row === this.chosen;
    const partner = this.rows[this.chosen.other];
    const isOfPair = partner && (isChosen || row === partner);
    const flawed = this.chosen.kind === "flawed";
    const text = isOfPair
      ? formulaText(row.text, [[0, row.text.length]], flawed ? "differs" : null)
      : longText(row.text);
    const link = (step) => {
      const made = stepLink(step);
      made.tabIndex = isChosen ? 0 : -1;
      return made;
    };
    const [sign] = data.kinds[row.kind] ?? [];
    const verdict = row.kind && this.isTableau ? "chip" : "muted";
    const parts = [
      element("code", {}, text),
      this.isTableau && element("small", {}, row.name),
      row.depth > indents && element("small", {}, `depth ${figure(row.depth)}`),
      row.remark !== "" && element("span", { class: verdict }, verdict === "chip" ? `${sign} ` : " ", row.remark),
      (this.isTableau ? row.steps.slice(-1).filter(() => isChosen) : row.steps).map(link),
    ];
    const isAbove = this.isTableau && this.branch.has(row);
    const style = ["twig", row.kind, isAbove && "above", isAbove && this.chosen.remark === "open" && "faulty-branch"];
    const isStop = isChosen || (row === page[0] && !page.includes(this.chosen));
    const attributes = {
      class: style.filter(Boolean).join(" "), role: "treeitem", tabindex: isStop ? 0 : -1,
      "aria-level": row.depth + 1, "aria-selected": String(isChosen), "data-index": row.index,
    };
    return element("div", attributes, guides, element("div", {}, parts));
  }

  /** Up and down the rows, left to the parent, right to the first child, and Enter to the step. */
  walk(event) {
    const here = this.rows[event.target.dataset.index];
    if (!here || !isPlain(event)) return;
    const [before, after] = [this.rows[here.index - 1], this.rows[here.index + 1]];
    const wanted = {
      ArrowUp: before, ArrowDown: after, ArrowLeft: here.parent, ArrowRight: here.lastChild && after,
      Home: this.rows[0], End: this.rows.at(-1), Enter: here,
    };
    if (!(event.key in wanted)) return;
    event.preventDefault();
    this.pick(wanted[event.key], true);
    if (event.key === "Enter") jumpTo(chosen);
  }
}

const tree = new Tree(data.tree);
onShow.push((step) => tree.follow(step));
