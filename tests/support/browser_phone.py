"""A phone that is a real browser, with a touch screen, on the game's real page."""

import time

from game.phones.admission import device_of
from tests.support.phone import wait_for

UPRIGHT = (360, 640)


class BrowserPhone:
    """It notes every address that it asks for, and everything that goes wrong in it."""

    def __init__(self, rig, browser, size=UPRIGHT):
        self.rig = rig
        self.context = browser.new_context(viewport=_viewport(size), has_touch=True, is_mobile=True)
        self.asked, self.errors, self.sent = [], [], []
        self._view_text = None
        self.new_tab()

    def new_tab(self):
        self.page = page = self.context.new_page()
        page.on("request", lambda request: self.asked.append(request.url))
        page.on("websocket", self._watch)
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    def _watch(self, socket):
        self.asked.append(socket.url)
        socket.on("framesent", lambda data: self.sent.append(data))
        socket.on("framereceived", self._note_view)

    def _note_view(self, text):
        if text.startswith('{"type":"view"'):
            self._view_text = text

    def scan(self):
        """Opens the address in the QR code."""
        self.rig.couch.phones.switch_on()
        self.page.goto(self.rig.couch.phones.join_address)
        self.until_shown("#view")
        return self

    def open_short_address(self):
        self.rig.couch.phones.switch_on()
        self.page.goto(f"http://{self.rig.couch.phones.host}/")
        return self

    @property
    def device(self):
        return device_of(self.page.evaluate("localStorage.token"))

    def until(self, condition):
        wait_for(self.rig, condition)

    def until_shown(self, selector):
        self.until(self.page.locator(selector).first.is_visible)

    def until_it_says(self, words):
        self.until(lambda: words in self.page.inner_text("body"))

    def catch_up(self):
        """Until the page shows the view as it stands now."""
        links = self.rig.couch.phones.links
        for _ in range(len(links) + 1):
            self.rig.frame(0)
        self.until(lambda: (link := links.get(self.device)) and link.shown == self._view_text)
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def choice(self, label):
        return self.page.get_by_role("button", name=label, exact=True, disabled=False).first

    def tap(self, target):
        """A label or a locator. Returns once the game has acted on it, and the page shows the result."""
        button = self.choice(target) if isinstance(target, str) else target
        self.catch_up()
        self.until(button.is_visible)
        link = self.rig.couch.phones.links[self.device]
        button.tap()
        end = time.monotonic() + 20
        while not link.heard:
            assert time.monotonic() < end, "the game heard no tap"
            time.sleep(0.001)
        self.rig.frame()
        self.catch_up()

    def type(self, text):
        self.until_shown("#text")
        self.page.tap("#text")
        self.page.keyboard.press("End")
        self.page.keyboard.type(text)

    def resize(self, size):
        self.page.set_viewport_size(_viewport(size))
        self.until(lambda: self.page.evaluate("document.body.offsetHeight") == size[1])


def _viewport(size):
    return {"width": size[0], "height": size[1]}
