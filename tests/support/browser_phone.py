"""A phone that is a real browser, with a touch screen, on the game's real page."""

import time

from game.phones.admission import device_of
from tests.support.phone import wait_for

UPRIGHT = (360, 640)
# What is left inside a browser's bars: the smallest phone both ways, a large one both ways, and a tablet.
SIZES = ((320, 450), (568, 270), (412, 780), (844, 340), (768, 950), (1024, 690))

_FAULTS_OF_LAYOUT = """() => {
    const shown = [...document.querySelectorAll("button, input, h1, h2, p, .label")]
        .filter((each) => each.checkVisibility());
    const targets = shown.filter((each) => each.matches("button:enabled, input"));
    const name = (each) => each.ariaLabel || each.id || each.textContent;
    const box = (each) => each.getBoundingClientRect();
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const scrolled = targets.filter((each) => each.closest("#sheet"));
    return [
        ...shown.filter((each) => box(each).left < 0 || box(each).right > innerWidth)
            .map((each) => `off the side: ${name(each)}`),
        ...shown.filter((each) => !each.matches("button, input"))
            .filter((each) => each.scrollWidth > each.clientWidth + 1)
            .map((each) => `cut off: ${name(each)}`),
        ...targets.filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 36)
            .map((each) => `too small: ${name(each)}`),
        ...scrolled.filter((a) => scrolled.some((b) => a !== b && overlap(box(a), box(b))))
            .map((each) => `covered: ${name(each)}`),
    ];
}"""


class BrowserPhone:
    """It notes every address that it asks for, and everything that goes wrong in it."""

    def __init__(self, rig, browser, size=UPRIGHT):
        self.rig = rig
        rig.couch.phones.switch_on()
        self.host = rig.couch.phones.host
        self.context = browser.new_context(viewport=_viewport(size), has_touch=True, is_mobile=True)
        self.asked, self.errors, self.sent = [], [], []
        self._view_text = None
        self.new_tab()

    def close(self):
        self.context.close()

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
        self.page.goto(self.rig.couch.phones.join_address)
        self.until_shown("#view")
        return self

    def open_short_address(self):
        self.page.goto(f"http://{self.host}/")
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

    def sit_down(self, name):
        """Takes a seat without going through the lobby."""
        self.scan()
        self.rig.couch.party.rename(member := self.rig.couch.party.join(self.device), name)
        return member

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

    def faults_of_layout(self):
        return self.page.evaluate(_FAULTS_OF_LAYOUT)

    @property
    def scrolls(self):
        return self.page.evaluate("sheet.scrollHeight > sheet.clientHeight + 1")

    def at_every_size(self):
        for size in SIZES:
            self.resize(size)
            yield size
        self.resize(UPRIGHT)

    def resize(self, size):
        self.page.set_viewport_size(_viewport(size))
        self.until(lambda: self.page.evaluate("document.body.offsetHeight") == size[1])


def _viewport(size):
    return {"width": size[0], "height": size[1]}
