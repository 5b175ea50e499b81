"""Drives headless Chromium over its DevTools pipe."""

import base64
import json
import os
import select
import shutil
import signal
import subprocess
import sys
import tempfile

from support.browser import PATIENCE, Browser

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
FLAGS = """--headless --remote-debugging-pipe --disable-gpu --disable-quic --no-first-run
    --disable-background-networking --disable-component-update --disable-sync
    --disable-dev-shm-usage --disable-extensions --disable-lcd-text --no-pings
    --disable-back-forward-cache""".split()  # noqa: SIM905
# Chromium reads descriptor 3 and writes 4, which Popen cannot arrange.
LAUNCHER = """import os, sys
os.dup2(0, 3); os.dup2(1, 4); os.dup2(os.open(os.devnull, os.O_RDONLY), 0); os.dup2(2, 1)
os.execv(sys.argv[1], sys.argv[1:])"""
KEY_CODES = {
    "Tab": 9,
    "Enter": 13,
    "End": 35,
    "Home": 36,
    "/": 191,
    " ": 32,
    "ArrowLeft": 37,
    "ArrowUp": 38,
    "ArrowRight": 39,
    "ArrowDown": 40,
}


class Chromium(Browser):
    program = CHROMIUM
    loaded = "Page.loadEventFired"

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

    def open(self, url, *, width=1280, height=800, scale=1, scheme="light", scripts=True):
        screen = {"width": width, "height": height, "deviceScaleFactor": scale, "mobile": False}
        self.call("Emulation.setDeviceMetricsOverride", **screen)
        preference = {"name": "prefers-color-scheme", "value": scheme}
        self.call("Emulation.setEmulatedMedia", features=[preference])
        self.call("Emulation.setScriptExecutionDisabled", value=not scripts)
        self.events.clear()
        self.navigate_by(lambda: self.call("Page.navigate", url=url))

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

    def click_at(self, x, y):
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, x=x, y=y)

    def strike(self, key):
        event = {"key": key, "code": key, "windowsVirtualKeyCode": KEY_CODES[key]}
        text = "\r" if key == "Enter" else key * (len(key) == 1)
        self.call("Input.dispatchKeyEvent", type="keyDown", text=text, **event)
        self.call("Input.dispatchKeyEvent", type="keyUp", **event)

    def type(self, text):
        self.call("Input.insertText", text=text)

    def screenshot(self):
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])
