"""Drives headless Chromium over its DevTools pipe, with real mouse and key events."""

import base64
import json
import os
import select
import shutil
import signal
import subprocess
import sys
import tempfile
import unittest

from support import FolderTest

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PATIENCE = 120  # seconds; only a hang takes so long
FLAGS = """--headless --remote-debugging-pipe --disable-gpu --disable-quic --no-first-run
    --disable-background-networking --disable-component-update --disable-sync
    --disable-dev-shm-usage --disable-extensions --disable-lcd-text --no-pings""".split()  # noqa: SIM905
# Chromium reads descriptor 3 and writes 4, which Popen cannot arrange.
LAUNCHER = """import os, sys
os.dup2(0, 3); os.dup2(1, 4); os.dup2(os.open(os.devnull, os.O_RDONLY), 0); os.dup2(2, 1)
os.execv(sys.argv[1], sys.argv[1:])"""
KEY_CODES = {
    "Tab": 9,
    "Enter": 13,
    "ArrowLeft": 37,
    "ArrowUp": 38,
    "ArrowRight": 39,
    "ArrowDown": 40,
}
# Where to click on the first match that holds a text. It must not be hidden or covered.
AIM = """(selector, text) => {
  const target = [...document.querySelectorAll(selector)].find((e) => e.textContent.includes(text));
  if (!target) throw new Error(`no ${selector} holds "${text}"`);
  target.scrollIntoView({ block: "nearest", inline: "nearest" });
  const box = target.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  if (!target.contains(document.elementFromPoint(x, y))) throw new Error(`${selector} is hidden`);
  return { x, y };
}"""


class Browser:
    def __init__(self):
        self.profile = tempfile.mkdtemp(prefix="proofguard-browser-")
        flags = [*FLAGS, f"--user-data-dir={self.profile}"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")  # it refuses to start as root otherwise
        self.process = subprocess.Popen(
            [sys.executable, "-c", LAUNCHER, CHROMIUM, *flags, "about:blank"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "XDG_CONFIG_HOME": self.profile, "XDG_CACHE_HOME": self.profile},
            start_new_session=True,
        )
        self.unread, self.calls, self.session, self.events = b"", 0, {}, []
        try:
            target = self.call("Target.createTarget", url="about:blank")
            self.session = self.call("Target.attachToTarget", flatten=True, **target)
            for domain in ("Page", "Runtime", "Log", "Network"):
                self.call(f"{domain}.enable")
        except BaseException:
            self.close()
            raise

    def close(self):
        self.process.stdin.close()  # which asks it to quit
        try:
            self.process.wait(10)
        except subprocess.TimeoutExpired:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
        self.process.stdout.close()
        shutil.rmtree(self.profile, ignore_errors=True)

    def receive(self):
        while b"\0" not in self.unread:
            ready = select.select([self.process.stdout], [], [], PATIENCE)[0]
            chunk = os.read(ready[0].fileno(), 1 << 20) if ready else b""
            if not chunk:
                raise RuntimeError("Chromium has ended or hangs")
            self.unread += chunk
        text, _, self.unread = self.unread.partition(b"\0")
        message = json.loads(text)
        if "method" in message:
            self.events.append(message)
        return message

    def call(self, method, **parameters):
        self.calls += 1
        request = {"id": self.calls, "method": method, "params": parameters, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        self.process.stdin.flush()
        while (reply := self.receive()).get("id") != self.calls:
            pass
        if "error" in reply:
            raise RuntimeError(f"{method}: {reply['error']}")
        return reply["result"]

    def seen(self, method):
        return [event["params"] for event in self.events if event["method"] == method]

    def open(self, url, *, width=1280, height=800, scale=1, scheme="light", scripts=True):
        screen = {"width": width, "height": height, "deviceScaleFactor": scale, "mobile": False}
        self.call("Emulation.setDeviceMetricsOverride", **screen)
        preference = {"name": "prefers-color-scheme", "value": scheme}
        self.call("Emulation.setEmulatedMedia", features=[preference])
        self.call("Emulation.setScriptExecutionDisabled", value=not scripts)
        self.events.clear()
        self.call("Page.navigate", url=url)
        while not self.seen("Page.loadEventFired"):
            self.receive()

    def complaints(self):
        """Exceptions, and what the content security policy blocked, since the page was opened."""
        return self.seen("Runtime.exceptionThrown") + self.seen("Log.entryAdded")

    def run(self, function, *arguments):
        """The value of a JavaScript function."""
        expression = f"({function})(...{json.dumps(arguments)})"
        reply = self.call(
            "Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True
        )
        if "exceptionDetails" in reply:
            raise AssertionError(reply["result"]["description"])
        return reply["result"].get("value")

    def texts(self, selector):
        """What each match shows, if it is shown."""
        return self.run(
            """(selector) => [...document.querySelectorAll(selector)]
                 .filter((each) => each.getClientRects().length)
                 .map((each) => each.innerText ?? each.textContent)""",
            selector,
        )

    def text(self, selector):
        return "\n".join(self.texts(selector))

    def settle(self):
        """Let the events that an action set off be handled."""
        self.run("() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")

    def click(self, selector, text=""):
        point = self.run(AIM, selector, text)
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **point)
        self.settle()

    def press(self, key):
        event = {"key": key, "code": key, "windowsVirtualKeyCode": KEY_CODES[key]}
        self.call("Input.dispatchKeyEvent", type="keyDown", text="\r" * (key == "Enter"), **event)
        self.call("Input.dispatchKeyEvent", type="keyUp", **event)
        self.settle()

    def search(self, text):
        self.click("#search")
        self.run("() => document.activeElement.select()")
        self.call("Input.insertText", text=text)

    def screenshot(self):
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])


@unittest.skipUnless(CHROMIUM, "chromium is not installed (apt-get install chromium)")
class BrowserTest(FolderTest):
    """The tests of a class share a browser. A page that throws or is blocked fails its test."""

    @classmethod
    def setUpClass(cls):
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def tearDown(self):
        self.assertEqual(self.browser.complaints(), [])

    def show(self, page, address="", **options):
        self.assertEqual(self.browser.complaints(), [])
        # With an address that it has open already, the browser would only scroll.
        path = self.write(f"page{self.browser.calls}.html", page)
        self.browser.open(path.as_uri() + address, **options)

    def setUp(self):
        super().setUp()
        self.browser.events.clear()
