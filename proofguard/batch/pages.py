"""The folder of proofs' pages beside a batch's summary. All links are relative."""

from __future__ import annotations

import json
import os
import re
from contextlib import suppress
from hashlib import sha256
from typing import TYPE_CHECKING

from proofguard.batch.plan import key_of
from proofguard.output import write_file

if TYPE_CHECKING:
    from proofguard.result.outcome import Record

_LONGEST_NAME = 60
_OUR_PAGE = re.compile(r"[\w.-]*-[0-9a-f]{16}\.html")


def folder_for(summary: str) -> str:
    return re.sub(r"\.html\Z", "", summary) + "-pages"


def _page_name(record: Record) -> str:
    """The same in every run, and different for proofs with one base name."""
    name = re.sub(r"[^A-Za-z0-9.-]|^\.", "_", os.path.basename(record["proof"]))
    digest = sha256(json.dumps(key_of(record)).encode()).hexdigest()[:16]
    return f"{name[:_LONGEST_NAME]}-{digest}.html"


class Pages:
    def __init__(self, summary: str) -> None:
        self.folder = folder_for(summary)
        self.way_back = f"../{os.path.basename(summary)}"
        self.written: set[str] = set()

    def write(self, record: Record) -> str:
        """Returns the page's path from the summary's folder. Raises OSError."""
        from proofguard.report.page import proof_page

        if not self.written:
            os.makedirs(self.folder, exist_ok=True)
        name = _page_name(record)
        path, page = os.path.join(self.folder, name), proof_page(record, self.way_back)
        with suppress(FileNotFoundError):  # renaming over a file makes ext4 go to the disk at once
            os.unlink(path)
        write_file(path, page)
        self.written.add(name)
        return f"{os.path.basename(self.folder)}/{name}"

    def remove_stale(self) -> None:
        """Those of earlier runs, once no summary links to them. Other files stay."""
        with suppress(OSError):
            for name in set(os.listdir(self.folder)) - self.written:
                if _OUR_PAGE.fullmatch(name):
                    os.unlink(os.path.join(self.folder, name))
            if not self.written:
                os.rmdir(self.folder)
