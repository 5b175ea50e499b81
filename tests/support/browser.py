"""Using a page in a browser, with real mouse and key events. chromium.py and firefox.py drive."""

import unittest

from support import FolderTest

PATIENCE = 120  # seconds; only a hang takes so long
MOST_TABS = 120
# Where to click on the first match that holds a text. It must not be hidden or covered.
AIM = """(selector, text) => {
  const target = [...document.querySelectorAll(selector)].find((e) => e.textContent.includes(text));
  if (!target) throw new Error(`no ${selector} holds "${text}"`);
  target.scrollIntoView({ block: "nearest", inline: "nearest" });
  const [box] = target.getClientRects();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  if (!target.contains(document.elementFromPoint(x, y))) throw new Error(`${selector} is hidden`);
  return { x, y };
}"""


class Browser:
    """A driver adds open, run, click_at, strike, type, receive, complaints and screenshot."""

    def seen(self, method):
        return [event["params"] for event in self.events if event["method"] == method]

    def navigate_by(self, action):
        self.events[:] = [each for each in self.events if each["method"] != self.loaded]
        action()
        while not self.seen(self.loaded):
            self.receive()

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
        self.click_at(**self.run(AIM, selector, text))
        self.settle()

    def press(self, key):
        self.strike(key)
        self.settle()

    def tab_to(self, selector, text=""):
        focused = """(selector, text) => document.activeElement.matches(selector)
          && document.activeElement.textContent.includes(text)"""
        for _ in range(MOST_TABS):
            if self.run(focused, selector, text):
                return
            self.strike("Tab")
        raise AssertionError(f"Tab does not reach {selector} {text}")

    def search(self, text):
        self.click("#search")
        self.run("() => document.activeElement.select()")
        self.type(text)

    def follow(self, selector, text=""):
        """Click a link to another page."""
        point = self.run(AIM, selector, text)
        self.navigate_by(lambda: self.click_at(**point))

    def back(self):
        self.navigate_by(lambda: self.run("() => { setTimeout(() => history.back()) }"))


class BrowserTest(FolderTest):
    """The tests of a module share a browser. A page that throws or is blocked fails its test."""

    driver = None
    width = 1280
    _running = {}  # noqa: RUF012 (shared on purpose)

    @classmethod
    def setUpClass(cls):
        if not cls.driver.program:
            raise unittest.SkipTest(f"{cls.driver.__name__} is not installed")
        if cls.driver not in cls._running:
            cls._running[cls.driver] = cls.driver()
        cls.browser = cls._running[cls.driver]

    @classmethod
    def close_browsers(cls):
        """For a module's tearDownModule."""
        while cls._running:
            cls._running.popitem()[1].close()

    def setUp(self):
        super().setUp()
        self.browser.events.clear()

    def tearDown(self):
        self.assertEqual(self.browser.complaints(), [])

    def visit(self, url, **options):
        self.assertEqual(self.browser.complaints(), [])
        self.browser.open(url, **{"width": self.width, **options})

    def show(self, page, address="", **options):
        # With an address that it has open already, the browser would only scroll.
        path = self.write(f"page{self.browser.calls}.html", page)
        self.visit(path.as_uri() + address, **options)
