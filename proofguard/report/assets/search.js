// What is typed in the search box, and where a text holds it.

const TOKEN = /'[a-z]\w*'|[\w$]+|<=>|<~>|-->|=>|<=|!=|~[|&]|\S/gu;
const isWord = (token) => /^(?:[\w$]|'.)/.test(token ?? "");
const endsName = (token) => isWord(token) || token === "'" || token === '"';
const literally = (token) => token.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");

/** A page writes  a != b  as  ~ (a = b). */
function withoutInequalities(tokens) {
  const result = [];
  for (const token of tokens) {
    if (token === "!=") result.splice(termStart(result), 0, ...(termStart(result) < 0 ? [] : ["~"]));
    result.push(token === "!=" ? "=" : token);
  }
  return result;
}

/** Where the term starts with which the tokens end; -1 if they hold only a part of it. */
function termStart(tokens) {
  let place = tokens.length - 1;
  for (let depth = 0; place >= 0 && (depth > 0 || tokens[place] === ")"); place--) {
    depth += (tokens[place] === ")") - (tokens[place] === "(");
  }
  const isQuoted = place > 0 && ["'", '"'].includes(tokens[place]);
  return isQuoted ? tokens.lastIndexOf(tokens[place], place - 1) : place;
}

/**
 * What is copied from a proof is found, though the page writes it in its own way: spaces and the
 * brackets that only group are free, `![X,Y]` finds `![X]: ![Y]`, and `'p'` finds `p`.
 */
function patternOf(tokens, whole) {
  const open = []; // for each bracket, what it holds
  const kept = [];
  tokens.forEach((token, place) => {
    const before = tokens[place - 1];
    if (token === "(") open.push(endsName(before) ? "arguments" : "group");
    if (token === "[") open.push(["!", "?"].includes(before) ? "variables" : "list");
    const inside = token === ")" || token === "]" ? open.pop() : open.at(-1);
    if (inside !== "group" || !"()".includes(token)) kept.push([token, inside]);
  });
  if (!kept.length) kept.push(...tokens.map((token) => [token]));
  const parts = kept.map(([token, inside], place) => {
    const before = kept[place - 1]?.[0];
    const isTight = inside === "arguments" && ["(", ")", ","].includes(token);
    const gap = isWord(token) && isWord(before) ? "\\s+" : isTight ? "\\s*" : groupingGap(before);
    const text = /^'./.test(token) ? `'?${token.slice(1)}?` : literally(token);
    const comma = token === "," && inside === "variables" && "(?:,|\\]: [!?]\\[)";
    return (place ? gap : "") + (comma || text);
  });
  if (whole && isWord(tokens[0])) parts.unshift("(?<![\\w$])");
  if (whole && isWord(tokens.at(-1))) parts.push("(?![\\w$])");
  return parts.join("");
}

/** Groups close after a term, and open after a sign. */
const groupingGap = (before) => (endsName(before) || before === ")" ? "[\\s)]*?" : "[\\s(]*?");

class Search {
  /** `changed` is called when the query changes, and `entered` on Enter. */
  constructor(changed, entered = () => {}) {
    const box = byId("search");
    for (const control of [box, byId("whole")]) {
      control?.addEventListener("input", () => {
        this.read();
        changed();
      });
    }
    box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      entered();
    });
    addEventListener("keydown", (event) => {
      if (event.key !== "/" || event.target === box || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      box.focus();
      box.select();
    });
    this.read();
  }

  read() {
    this.query = byId("search").value.trim();
    const whole = byId("whole")?.checked;
    const tokens = this.query.match(TOKEN) ?? [];
    const spellings = new Set([tokens, withoutInequalities(tokens)].map((each) => patternOf(each, whole)));
    // X and x are different symbols.
    this.pattern = tokens.length ? new RegExp([...spellings].join("|"), whole ? "g" : "gi") : null;
  }

  finds(...texts) {
    return !this.pattern || texts.some((text) => text.search(this.pattern) >= 0);
  }

  highlight(text) {
    return formulaText(text, this.pattern ? spansOf(this.pattern, text) : []);
  }

  /** However long the text is, its first match is in view. */
  reveal(text) {
    const [match] = this.pattern ? text.matchAll(this.pattern) : [];
    const wanted = match && [match.index, match.index + match[0].length];
    return longText(text, (part) => this.highlight(part), wanted);
  }

  /** A piece of the text that starts near the first match. */
  excerpt(text, lead, length) {
    const first = this.pattern ? text.search(this.pattern) : 0;
    const start = first > 2 * lead ? first - lead : 0;
    return [start > 0 && "…", this.highlight(text.slice(start, start + length))];
  }
}
