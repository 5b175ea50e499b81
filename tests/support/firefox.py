"""Drives headless Firefox by WebDriver BiDi, over a WebSocket on the loopback interface."""

import base64
import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from support.browser import PATIENCE, Browser

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
# The pages are files, so nothing needs the network.
PREFERENCES = {
    **dict.fromkeys(
        """app.normandy.enabled app.update.auto app.update.enabled browser.newtabpage.enabled
        browser.region.update.enabled browser.safebrowsing.downloads.enabled
        browser.safebrowsing.malware.enabled browser.safebrowsing.phishing.enabled
        browser.search.update datareporting.healthreport.uploadEnabled
        datareporting.policy.dataSubmissionEnabled datareporting.usage.uploadEnabled
        dom.push.connection.enabled extensions.getAddons.cache.enabled
        extensions.systemAddon.update.enabled extensions.update.enabled
        media.gmp-manager.updateEnabled network.captive-portal-service.enabled
        network.connectivity-service.enabled network.prefetch-next toolkit.telemetry.enabled
        toolkit.telemetry.unified dom.ipc.processPrelaunch.enabled""".split(),  # noqa: SIM905
        False,
    ),
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "browser.sessionhistory.max_total_viewers": 0,  # Back must rebuild a page from its address
}
ENVIRONMENT = {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1", "MOZ_CRASHREPORTER_DISABLE": "1"}
KEYS = {
    "Tab": "\ue004",
    "Enter": "\ue006",
    "End": "\ue010",
    "Home": "\ue011",
    "ArrowLeft": "\ue012",
    "ArrowUp": "\ue013",
    "ArrowRight": "\ue014",
    "ArrowDown": "\ue015",
}
REPORT_BLOCKS = """() => addEventListener("securitypolicyviolation",
  (event) => console.error(`blocked: ${event.violatedDirective}`))"""


class WebSocket:
    """As much of RFC 6455 as an exchange of JSON messages needs."""

    def __init__(self, port):
        self.socket = socket.create_connection(("127.0.0.1", port), PATIENCE)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.stream = self.socket.makefile("rb")
        key = base64.b64encode(os.urandom(16)).decode()
        self.socket.sendall(
            f"GET /session HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\n"
            f"Connection: Upgrade\r\nSec-WebSocket-Key: {key}\r\n"
            "Sec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        status = self.stream.readline()
        if b" 101 " not in status:
            raise RuntimeError(f"Firefox refused the connection: {status}")
        while self.stream.readline().strip():
            pass

    def send(self, message):
        text = json.dumps(message).encode()
        if len(text) < 126:
            length = bytes([0x80 | len(text)])
        else:
            length = b"\xfe" + len(text).to_bytes(2, "big")
        mask = os.urandom(4)
        masked = bytes(byte ^ mask[place % 4] for place, byte in enumerate(text))
        self.socket.sendall(b"\x81" + length + mask + masked)

    def receive(self):
        text, last = b"", False
        while not last:
            head = self.stream.read(2)
            if len(head) < 2 or head[0] & 0x0F == 8:
                raise RuntimeError("Firefox has ended")
            last, length = head[0] & 0x80, head[1]
            if length >= 126:
                length = int.from_bytes(self.stream.read(2 if length == 126 else 8), "big")
            text += self.stream.read(length)
        return json.loads(text)

    def close(self):
        self.stream.close()
        self.socket.close()


class Firefox(Browser):
    program = FIREFOX
    loaded = "browsingContext.load"

    def __init__(self):
        self.profile = Path(tempfile.mkdtemp(prefix="proofguard-browser-"))
        lines = [
            f'user_pref("{key}", {json.dumps(value)});\n' for key, value in PREFERENCES.items()
        ]
        (self.profile / "user.js").write_text("".join(lines))
        flags = [
            "--headless",
            "--no-remote",
            "--remote-debugging-port=0",
            "--profile",
            self.profile,
        ]
        self.process = subprocess.Popen(
            [FIREFOX, *flags, "about:blank"],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env={**os.environ, **ENVIRONMENT, "HOME": str(self.profile)},
            start_new_session=True,
        )
        self.connection, self.calls, self.events = None, 0, []
        try:
            self.connection = WebSocket(self.port())
            self.call("session.new", capabilities={})
            self.context = self.call("browsingContext.create", type="tab")["context"]
            self.call("session.subscribe", events=["log.entryAdded", "browsingContext.load"])
            self.call("script.addPreloadScript", functionDeclaration=REPORT_BLOCKS)
        except BaseException:
            self.close()
            raise

    def port(self):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline and self.process.poll() is None:
            try:
                return json.loads((self.profile / "WebDriverBiDiServer.json").read_text())[
                    "ws_port"
                ]
            except (OSError, ValueError):
                time.sleep(0.05)
        raise RuntimeError("Firefox has ended or hangs")

    def close(self):
        if self.connection:
            self.connection.close()
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)  # it has nothing to save
        self.process.wait()
        shutil.rmtree(self.profile, ignore_errors=True)

    def receive(self):
        message = self.connection.receive()
        if message["type"] == "event":
            self.events.append(message)
        return message

    def call(self, method, **parameters):
        self.calls += 1
        self.connection.send({"id": self.calls, "method": method, "params": parameters})
        while (reply := self.receive()).get("id") != self.calls:
            pass
        if reply["type"] == "error":
            raise RuntimeError(f"{method}: {reply['message']}")
        return reply["result"]

    def open(self, url, *, width=1280, height=800):
        viewport = {"width": width, "height": height}
        self.call("browsingContext.setViewport", context=self.context, viewport=viewport)
        self.events.clear()
        self.call("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def complaints(self):
        """Exceptions, and what the content security policy blocked, since the page was opened."""
        return [entry["text"] for entry in self.seen("log.entryAdded") if entry["level"] == "error"]

    def run(self, function, *arguments):
        """The value of a JavaScript function."""
        value = f"Promise.resolve(({function})(...{json.dumps(arguments)}))"
        reply = self.call(
            "script.evaluate",
            expression=f"{value}.then((value) => JSON.stringify(value ?? null))",
            target={"context": self.context},
            awaitPromise=True,
        )
        if reply["type"] == "exception":
            raise AssertionError(reply["exceptionDetails"]["text"])
        return json.loads(reply["result"]["value"])

    def act(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self.call("input.performActions", context=self.context, actions=[source])

    def click_at(self, x, y):
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.act("pointer", [{"type": "pointerMove", "x": round(x), "y": round(y)}, *presses])

    def strike(self, key):
        self.type(KEYS.get(key, key))

    def type(self, text):
        kinds = ("keyDown", "keyUp")
        self.act("key", [{"type": kind, "value": key} for key in text for kind in kinds])

    def screenshot(self):
        return base64.b64decode(
            self.call("browsingContext.captureScreenshot", context=self.context)["data"]
        )
