#!/usr/bin/env python3
"""Fetch a seeded sample of FOF and CNF refutations from the TSTP library, with their problems and
axioms, into a folder that tstp_check.py can check.

It obeys robots.txt, sends one request at a time with a pause between them, stops when the server
asks it to, and does not fetch again a file that it has.
"""

import html
import http.client
import os
import re
import sys
import time
import urllib.parse
import urllib.request
import urllib.robotparser
from pathlib import Path
from random import Random

from support import ROOT, runner

LIBRARY = "https://tptp.org/cgi-bin/SeeTPTP"
AGENT = "ProofGuard-fetch-tstp/1.0"
LARGEST_PAGE = 5_000_000  # bytes
MOST_FAILURES = 3  # in a row
GO_AWAY = (401, 403, 429, 503)
PROBLEM_NAME = r"[A-Z]{3}\d{3}[+-]\d+(?:\.\d+)?"  # + is FOF and - is CNF
REFUTATION = r"([A-Za-z][\w-]*?)---[\w.+-]+\.(?:THM|UNS|CAX)-(?:CRf|Ref|Prf)\.s"
AXIOM_FILE = r"Axioms/((?:\w+/)?\w[\w+=^-]*(?:\.\d+)?\.ax)"
# The pages do not escape <=>, <~> and <=, so only what is known to be a tag may go.
TAG = re.compile(r"</?(?:a|b|i|em|strong|font|span)(?:\s[^<>]*)?>", re.IGNORECASE)
# Nor do they escape &, and `p &notq` has no entity in it.
ENTITY = re.compile(r"&(?:lt|gt|amp|quot|apos|#\d+|#x[0-9a-fA-F]+);")


class PageError(Exception):
    """One page cannot be had; others may."""


class StopError(Exception):
    """No further request may be sent."""


def text_of(page):
    """The TPTP text of a page."""
    found = re.search(r"<pre\b[^>]*>(.*)</pre>", page, re.IGNORECASE | re.DOTALL)
    if not found:
        raise PageError("the page has no whole <pre> element")
    return ENTITY.sub(lambda entity: html.unescape(entity[0]), TAG.sub("", found[1])).lstrip("\n")


def links(page, parameter, pattern):
    """The values of a parameter in a page's links, if they match. In them, + is no space."""
    values = re.findall(rf"[?&;]{parameter}=([^&\"'\s<>]+)", page)
    return sorted({v for v in map(urllib.parse.unquote, values) if re.fullmatch(pattern, v)})


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    """The target of a redirect is under neither the pause nor the rules that we have read."""

    def redirect_request(self, *_):
        return None


class Site:
    def __init__(self, url, delay):
        self.url, self.delay = url, delay
        self.opener = urllib.request.build_opener(_NoRedirects)
        self.requests = self.failures = 0
        self.rules = urllib.robotparser.RobotFileParser()
        try:
            robots = self._get(urllib.parse.urljoin(url, "/robots.txt"))
        except PageError as error:
            if getattr(error.__cause__, "code", None) not in (404, 410):
                raise StopError(f"cannot read robots.txt: {error}") from None
            robots = ""
        self.rules.parse(robots.splitlines())
        self.delay = max(delay, self.rules.crawl_delay(AGENT) or 0)

    def page(self, **query):
        url = f"{self.url}?{urllib.parse.urlencode(query, safe='+/')}"
        if not self.rules.can_fetch(AGENT, url):
            raise StopError(f"robots.txt forbids {url}")
        return self._get(url)

    def _get(self, url):
        if self.requests:
            time.sleep(self.delay)
        self.requests += 1
        request = urllib.request.Request(url, headers={"User-Agent": AGENT})
        try:
            with self.opener.open(request, timeout=60) as response:
                content = response.read(LARGEST_PAGE + 1)
        except (OSError, http.client.HTTPException) as error:
            code = getattr(error, "code", None)
            self.failures += code != 404
            if code in GO_AWAY or self.failures == MOST_FAILURES:
                raise StopError(f"{url}: {error}") from None
            raise PageError(f"{url}: {error}") from error
        self.failures = 0
        if len(content) > LARGEST_PAGE:
            raise PageError(f"{url} is larger than {LARGEST_PAGE} bytes")
        return content.decode("utf-8", "replace")


class Harvest:
    def __init__(self, site, options):
        self.site, self.options, self.folder = site, options, options.folder

    def fetch(self, name, must_match, **query):
        """The text of a file, from the folder if it is there."""
        path = self.folder / name
        if not path.exists():
            text = text_of(self.site.page(**query))
            if not re.search(must_match, text):
                raise PageError(f"{name} is not in TPTP syntax")
            path.parent.mkdir(parents=True, exist_ok=True)
            partial = path.with_name(f"{path.name}.part")
            partial.write_text(text, encoding="utf-8")
            os.replace(partial, path)
        return path.read_text(encoding="utf-8")

    def fetch_with_includes(self, name, **query):
        files = {name: query}
        waiting = [name]
        for each in waiting:
            text = self.fetch(each, r"(?m)^\s*(fof|cnf|include)\(", **files[each])
            for included in re.findall(r"(?m)^\s*include\(\s*'([^']*)'", text):
                axioms = re.fullmatch(AXIOM_FILE, included)
                if not axioms:
                    raise PageError(f"{each} includes {included}, which is no axiom file")
                if included not in files:
                    files[included] = {"Category": "Axioms", "File": axioms[1]}
                    waiting.append(included)

    def domain(self, domain):
        listing = self.site.page(Category="Solutions", Domain=domain)
        problems = links(listing, "File", PROBLEM_NAME)
        if not problems:
            raise PageError(f"the domain {domain} lists no FOF or CNF problem")
        random = Random(f"{self.options.seed} {domain}")
        for problem in random.sample(problems, min(self.options.problems, len(problems))):
            attempt(self.problem, domain, problem)

    def problem(self, domain, problem):
        where = {"Category": "Solutions", "Domain": domain, "File": problem}
        solutions = {}  # one for each prover
        for solution in links(self.site.page(**where), "System", REFUTATION):
            prover = re.fullmatch(REFUTATION, solution)[1]
            if not self.options.provers or prover in self.options.provers:
                solutions[prover] = solution
        if solutions:
            file = f"{problem}.p"
            self.fetch_with_includes(
                f"Problems/{file}", Category="Problems", Domain=domain, File=file
            )
        for prover, solution in solutions.items():
            is_refutation = r"(?ms)^\s*(fof|cnf)\(.*\$false"
            attempt(self.fetch, f"{prover}/{problem}.s", is_refutation, **where, System=solution)


def attempt(work, *arguments, **keywords):
    try:
        work(*arguments, **keywords)
    except PageError as error:
        print(f"passed over: {error}")


def write_index(folder):
    """For the proofs of this run and of earlier ones. Returns their number."""
    rows = [
        {
            "proof": f"{proof.parent.name}/{proof.name}",
            "problem": f"Problems/{proof.stem}.p",
            "expect": "good",
            "prover": proof.parent.name,
        }
        for proof in sorted(folder.glob("*/*.s"))
    ]
    if rows:
        runner.write_index(folder, rows)
    return len(rows)


def main(arguments=None):
    parser = runner.command_line(__doc__)
    parser.add_argument("domains", nargs="+", metavar="DOMAIN", help="such as PUZ or SET")
    parser.add_argument("--problems", type=int, default=5, help="of each domain (5)")
    parser.add_argument("--provers", nargs="+", metavar="NAME", help="default: all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--delay", type=float, default=2, help="seconds between requests (2)")
    parser.add_argument("--folder", type=Path, default=ROOT / "tests" / "tstp")
    parser.add_argument("--url", default=LIBRARY, help=f"default: {LIBRARY}")
    options = parser.parse_args(arguments)

    problems = []
    try:
        harvest = Harvest(Site(options.url, options.delay), options)
        for domain in options.domains:
            attempt(harvest.domain, domain)
    except StopError as error:
        problems.append(f"stopped: {error}")
    finally:
        count = write_index(options.folder)
    print(f"{options.folder} holds {count} proofs")
    return runner.conclude(problems or ["no proof was fetched"] * (not count))


if __name__ == "__main__":
    sys.exit(main())
