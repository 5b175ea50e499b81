"""Remake docs/report.png from tests/examples/fame.s: python3 tests/tools/browser_picture.py"""

import sys
import tempfile
from contextlib import closing
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # run as a script, it lacks tests/

from support import ROOT, run_checker
from support.chromium import Chromium
from support.reports import EXAMPLES, FAME

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, closing(Chromium()) as browser:
        page = Path(folder) / "report.html"
        run_checker("--all", "--html", page, FAME.name, cwd=EXAMPLES)
        browser.call("Emulation.setScrollbarsHidden", hidden=True)
        browser.open(page.as_uri(), width=1120, height=644)
        (ROOT / "docs" / "report.png").write_bytes(browser.screenshot())
