// Chooses the steps to draw, and places them in rows with parents above their children.

const NODE = { width: 184, height: 46 };
const GAP = { x: 16, y: 34 };
const MARGIN = 24;
const LANE = 2; // the width kept for an edge that passes through a row
const SWEEPS = 4;

/** Up to `budget` steps, nearest first. No step with many neighbours takes all the room. */
function neighbourhood(centre, budget) {
  const found = new Set([centre]);
  for (const step of found) {
    const fan = Math.ceil(budget / (step === centre ? 4 : 10));
    for (const neighbours of [step.parents, step.children]) {
      let taken = 0;
      for (const next of neighbours) {
        if (found.size === budget) return [...found];
        if (taken === fan) break;
        if (!found.has(next)) taken += 1;
        found.add(next);
      }
    }
  }
  return [...found];
}

/** The boxes with parents first, and the edges. An edge that closes a cycle is `backward`. */
function connect(steps) {
  const boxes = new Map(steps.map((step) => [step, { step, width: NODE.width, row: 0 }]));
  const finished = new Map();
  const ordered = [];
  const edges = [];
  const visit = (box) => {
    finished.set(box, false);
    for (const parent of box.step.parents) {
      const from = boxes.get(parent);
      if (!from) continue;
      if (!finished.has(from)) visit(from);
      const backward = !finished.get(from);
      edges.push({ from, to: box, backward, lanes: [] });
      if (!backward) box.row = Math.max(box.row, from.row + 1);
    }
    finished.set(box, true);
    ordered.push(box);
  };
  // Starting from the ends keeps the premises of one inference side by side.
  const isEnd = (step) => !step.children.some((child) => boxes.has(child));
  for (const step of [...steps.filter(isEnd), ...steps]) {
    if (!finished.has(boxes.get(step))) visit(boxes.get(step));
  }
  return { boxes: ordered, edges };
}

/** Moves each step down to just above its first use, or all axioms would share the top row. */
function sink(boxes, edges) {
  const uses = new Map(boxes.map((box) => [box, []]));
  for (const { from, to } of edges) uses.get(from).push(to);
  for (const box of [...boxes].reverse()) {
    const rows = uses.get(box).map((use) => use.row - 1);
    if (rows.length) box.row = Math.min(...rows);
  }
}

/** The rows of boxes and lanes, each of which knows its neighbours `above` and `below`. */
function fillRows(boxes, edges, mostLanes) {
  const rows = [];
  const enter = (item) => {
    (rows[item.row] ??= []).push(Object.assign(item, { above: [], below: [], x: 0 }));
    return item;
  };
  boxes.forEach(enter);
  const span = (edge) => edge.to.row - edge.from.row;
  let room = mostLanes;
  for (const edge of [...edges].sort((a, b) => span(a) - span(b))) {
    room -= span(edge) - 1;
    for (let row = edge.from.row + 1; room >= 0 && row < edge.to.row; row++) {
      edge.lanes.push(enter({ width: LANE, row }));
    }
    [...edge.lanes, edge.to].reduce((upper, lower) => {
      upper.below.push(lower);
      lower.above.push(upper);
      return lower;
    }, edge.from);
  }
  return rows.filter(Boolean);
}

/** Puts each item as near to its `wish` as the others allow, by pooling those that collide. */
function spread(row) {
  const pools = [];
  let offset = 0;
  for (const item of row) {
    item.offset = offset + item.width / 2;
    offset += item.width + GAP.x;
    let pool = { items: [item], shift: item.wish - item.offset };
    while (pools.length && pools.at(-1).shift > pool.shift) {
      const left = pools.pop();
      const items = left.items.concat(pool.items);
      const sum = left.shift * left.items.length + pool.shift * pool.items.length;
      pool = { items, shift: sum / items.length };
    }
    pools.push(pool);
  }
  for (const { items, shift } of pools) {
    for (const item of items) item.x = item.offset + shift;
  }
}

function align(row, neighboursOf) {
  for (const item of row) {
    const others = neighboursOf(item);
    item.wish = others.length ? others.reduce((sum, { x }) => sum + x, 0) / others.length : item.x;
  }
  spread(row.sort((a, b) => a.wish - b.wish));
}

/** `x` and `y` are the centres of the boxes and lanes. */
function layOut(steps) {
  const { boxes, edges } = connect([...steps].sort((a, b) => a.index - b.index));
  const forward = edges.filter((edge) => !edge.backward);
  sink(boxes, forward);
  const rows = fillRows(boxes, forward, 30 * boxes.length);
  const upwards = [...rows].reverse();
  for (const row of upwards) align(row, (item) => item.below);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const row of rows) align(row, (item) => [...item.above, ...item.below]);
    for (const row of upwards) align(row, (item) => item.below);
  }
  for (const row of rows) align(row, (item) => (item.below.length ? [] : item.above));

  const left = Math.min(...rows.map((row) => row[0].x - row[0].width / 2));
  const right = Math.max(...rows.map((row) => row.at(-1).x + row.at(-1).width / 2));
  rows.forEach((row, level) => {
    for (const item of row) {
      item.x = Math.round(item.x - left + MARGIN);
      item.y = MARGIN + NODE.height / 2 + level * (NODE.height + GAP.y);
    }
  });
  const height = rows.length * (NODE.height + GAP.y) - GAP.y + 2 * MARGIN;
  return { boxes, edges, width: Math.ceil(right - left) + 2 * MARGIN, height };
}
