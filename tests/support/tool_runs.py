"""For the tests of the test tools."""

import contextlib
import io

from support import FolderTest


class ToolTest(FolderTest):
    def run_tool(self, tool, *arguments, code=0):
        """Call a tool's `main`, expecting this exit code. Returns what it printed."""
        with contextlib.redirect_stdout(io.StringIO()) as output:
            returned = tool.main([str(argument) for argument in arguments])
        self.assertEqual(returned, code, output.getvalue())
        return output.getvalue()

    def rows(self, output, name):
        """Each row of the printed tables that begins with the name, by its column headings."""
        found = []
        for line, below in zip(output.splitlines(), [*output.splitlines()[1:], ""]):
            cells = [cell.strip() for cell in line.strip("|").split("|")]
            if below.startswith("| ---"):
                headings = cells
            elif line.startswith("|") and cells[0] == name:
                found.append(dict(zip(headings, cells)))
        self.assertTrue(found, f"no row {name} in\n{output}")
        return found

    def assert_row(self, output, name, expected):
        row = self.rows(output, name)[0]
        self.assertEqual({heading: row[heading] for heading in expected}, expected, output)
