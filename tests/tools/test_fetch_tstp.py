"""fetch_tstp.py against a library of our own, served on loopback."""

import os
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from unittest import mock

import fetch_tstp
import tstp_check
from support.tool_runs import ToolTest

AXIOMS = "fof(same,axiom, p <=> q ).\nfof(other,axiom, q <~> notr ).\n"
PROBLEM = "include('Axioms/OWN001+0.ax').\nfof(both,axiom, (p <= s) & (s => p) & s &notr ).\n"
PROOF = "fof(f1,plain, $false, inference(resolve,[status(thm)],[same,other,both]) ).\n"
SOLUTIONS = "/see?Category=Solutions&Domain=OWN"
SOLUTION = f"{SOLUTIONS}&File=OWN001+1&System=Alpha---1.0.THM-CRf.s"


def listing(parameter, *values):
    return "".join(f'<a href="see?Category=Solutions&{parameter}={v}">{v}</a>\n' for v in values)


def shown(text):
    anchored = text.replace("fof(", '<A NAME="f1"></A>fof(')
    return f"<html><body><h2>A title</h2><pre>\n{anchored}</pre></body></html>"


class Library(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.path, self.headers["User-Agent"]))
        page = self.server.pages.get(self.path, 404)
        self.send_response(page if isinstance(page, int) else 200)
        if page == 302:
            self.send_header("Location", "/elsewhere")
        self.end_headers()
        self.wfile.write(b"" if isinstance(page, int) else page.encode())

    def log_message(self, *_):
        pass


class Fetching(ToolTest):
    def setUp(self):
        super().setUp()
        self.server = HTTPServer(("127.0.0.1", 0), Library)
        self.server.requests = []
        self.pages = self.server.pages = {
            SOLUTIONS: listing("File", "OWN001+1", "OWN002^1", "OWN003_1"),
            f"{SOLUTIONS}&File=OWN001+1": listing(
                "System", "Alpha---1.0.THM-CRf.s", "Beta---2.0.THM-Ref.s", "Gamma---1.0.TMO-Non.f"
            ),
            SOLUTION: shown(PROOF),
            SOLUTION.replace("Alpha---1.0.THM-CRf", "Beta---2.0.THM-Ref"): shown("% prose only"),
            "/see?Category=Problems&Domain=OWN&File=OWN001+1.p": shown(PROBLEM),
            "/see?Category=Axioms&File=OWN001+0.ax": shown(AXIOMS),
        }
        threading.Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()
        self.addCleanup(self.server.server_close)
        self.addCleanup(self.server.shutdown)
        self.pauses = []
        for patch in (
            mock.patch.dict(os.environ, {"no_proxy": "*"}),
            mock.patch.object(fetch_tstp, "time", mock.Mock(sleep=self.pauses.append)),
        ):
            patch.start()
            self.addCleanup(patch.stop)

    def fetch(self, *arguments, code=0):
        self.server.requests.clear()
        where = [
            "--url",
            f"http://127.0.0.1:{self.server.server_port}/see",
            "--folder",
            self.folder,
        ]
        return self.run_tool(fetch_tstp, *where, "OWN", *arguments, code=code)

    def requested(self):
        return [path for path, _ in self.server.requests]

    def test_files_arrive_unchanged_and_verify(self):
        self.assertIn("Beta/OWN001+1.s is not in TPTP syntax", self.fetch())
        files = {str(p.relative_to(self.folder)): p.read_text() for p in self.folder.glob("*/*")}
        expected = {"Axioms/OWN001+0.ax": AXIOMS, "Problems/OWN001+1.p": PROBLEM}
        self.assertEqual(files, {**expected, "Alpha/OWN001+1.s": PROOF})
        self.assert_row(self.run_tool(tstp_check, self.folder), "Alpha", {"VerifiedGood": "1"})

    def test_escaped_text_is_read_too(self):
        page = '<PRE class="x">a &lt;=&gt; <a href="x">b</a> &amp; c &amp;lt; d</PRE>'
        self.assertEqual(fetch_tstp.text_of(page), "a <=> b & c &lt; d")

    def test_it_pauses_and_names_itself(self):
        self.pages["/robots.txt"] = "User-agent: *\nCrawl-delay: 7\n"
        self.fetch()
        self.assertEqual(self.pauses, [7] * (len(self.requested()) - 1))
        self.assertEqual({agent for _, agent in self.server.requests}, {fetch_tstp.AGENT})

    def test_only_what_is_wanted_and_missing_is_fetched(self):
        self.fetch("--provers", "Alpha")
        self.assertNotRegex(" ".join(self.requested()), "Beta|Gamma|OWN002|OWN003")
        self.fetch("--provers", "Alpha")
        self.assertEqual(self.requested(), ["/robots.txt", SOLUTIONS, f"{SOLUTIONS}&File=OWN001+1"])

    def test_robots_txt_is_obeyed(self):
        for robots in ("User-agent: *\nDisallow: /see\n", 500, 403):
            with self.subTest(robots):
                self.pages["/robots.txt"] = robots
                self.assertIn("robots.txt", self.fetch(code=1))
                self.assertEqual(self.requested(), ["/robots.txt"])

    def test_it_stops_when_told_to(self):
        self.pages[SOLUTION] = 429
        self.assertIn("stopped", self.fetch(code=1))
        self.assertEqual(self.requested()[-1], SOLUTION)

    def test_it_stops_when_the_server_keeps_failing(self):
        names = [f"OWN00{n}-1" for n in range(5)]
        self.pages[SOLUTIONS] = listing("File", *names)
        self.pages.update({f"{SOLUTIONS}&File={name}": 500 for name in names})
        self.assertIn("stopped", self.fetch(code=1))
        self.assertEqual(len(self.requested()), 2 + fetch_tstp.MOST_FAILURES)

    def test_a_redirect_or_a_page_cut_short_leaves_no_proof(self):
        for page in (302, shown(PROOF).split("</pre>")[0]):
            with self.subTest(page):
                self.pages[SOLUTION] = page
                self.assertIn("no proof was fetched", self.fetch(code=1))
                self.assertNotIn("/elsewhere", self.requested())

    def test_an_include_cannot_lead_out_of_the_folder(self):
        self.pages["/see?Category=Axioms&File=OWN001+0.ax"] = shown("include('Axioms/../../x.ax').")
        self.assertIn("no axiom file", self.fetch(code=1))
        self.assertNotIn("x.ax", " ".join(self.requested()))
