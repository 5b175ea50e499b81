"""Remake docs/report.png from tests/examples/fame.s: python3 tests/browser_picture.py"""

import tempfile
from contextlib import closing
from pathlib import Path

from browser import Browser
from report_support import EXAMPLES, FAME
from support import ROOT, run_checker

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, closing(Browser()) as browser:
        page = Path(folder) / "report.html"
        run_checker("--all", "--html", page, FAME.name, cwd=EXAMPLES)
        browser.call("Emulation.setScrollbarsHidden", hidden=True)
        browser.open(page.as_uri(), width=1120, height=644)
        (ROOT / "docs" / "report.png").write_bytes(browser.screenshot())
