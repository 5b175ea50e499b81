// What is typed in the search box, and where a text holds it.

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

  /** Spaces count only between words: `~p` finds `~ p`, and `f(X, Y)` finds `f(X,Y)`. */
  read() {
    this.query = byId("search").value.trim();
    const whole = byId("whole")?.checked;
    const tokens = this.query.match(/[\w$]+|\S/gu) ?? [];
    const isWord = (token) => /^[\w$]/.test(token ?? "");
    const parts = tokens.map((token, place) => {
      const gap = !place ? "" : isWord(token) && isWord(tokens[place - 1]) ? "\\s+" : "\\s*";
      return gap + token.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
    });
    if (whole && isWord(tokens[0])) parts.unshift("(?<![\\w$])");
    if (whole && isWord(tokens.at(-1))) parts.push("(?![\\w$])");
    // X and x are different symbols.
    this.pattern = tokens.length ? new RegExp(parts.join(""), whole ? "g" : "gi") : null;
  }

  finds(...texts) {
    return !this.pattern || texts.some((text) => text.search(this.pattern) >= 0);
  }

  highlight(text) {
    return formulaText(text, this.pattern ? spansOf(this.pattern, text) : []);
  }

  /** A piece of the text that starts near the first match. */
  excerpt(text, lead, length) {
    const first = this.pattern ? text.search(this.pattern) : 0;
    const start = first > 2 * lead ? first - lead : 0;
    return [start > 0 && "…", this.highlight(text.slice(start, start + length))];
  }
}
