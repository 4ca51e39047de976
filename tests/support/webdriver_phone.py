"""A phone in Debian's WebKit or Firefox. Playwright can drive only its own builds of those."""

import shutil
from pathlib import Path
from types import SimpleNamespace

from selenium import webdriver
from selenium.webdriver.common.keys import Keys

from game.phones.page import page_files
from tests.support.browser_phone import UPRIGHT, BrowserPhone

# WebDriver tells nothing of a page's traffic or errors, so the page is given a script that notes them.
_WATCH = b"""
const note = (list, entry) => sessionStorage.setItem(list, `${sessionStorage[list] ?? ""}${entry}\\n`);
addEventListener("error", (event) => note("errors", event.message));
addEventListener("unhandledrejection", (event) => note("errors", event.reason));
addEventListener("securitypolicyviolation", (event) => note("errors", event.violatedDirective));
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    note("asked", address);
    this.addEventListener("message", ({ data }) => {
      if (data.startsWith('{"type":"view"')) window.viewText = data;
    });
  }
};
"""
_BUTTON = """return [...document.querySelectorAll("button:enabled")].find(
    (each) => each.checkVisibility() && (each.ariaLabel || each.innerText).trim() === arguments[0])"""


def watched_files():
    files = page_files()
    kind, page = files["/"]
    watched = page.replace(b"<script", b'<script src="/watch.js"></script><script', 1)
    return files | {"/": (kind, watched), "/watch.js": (files["/main.js"][0], _WATCH)}


def _firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.set_preference("network.dns.disabled", True)  # or it would look up its makers' hosts
    options.set_preference("network.proxy.type", 0)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def _webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


class _Locator:
    def __init__(self, find):
        self._find, self.first = find, self

    def is_visible(self):
        element = self._find()
        return bool(element) and element.parent.execute_script(
            "return arguments[0].checkVisibility()", element
        )

    def tap(self):
        element = self._find()
        element.parent.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()


class _Page:
    """It has those calls of Playwright's page that the main tests make."""

    def __init__(self, driver):
        self._driver = driver
        self.goto, self.reload = driver.get, driver.refresh
        self.keyboard = SimpleNamespace(
            type=self._type, press=lambda key: self._type(getattr(Keys, key.upper()))
        )

    @property
    def url(self):
        return self._driver.current_url

    def evaluate(self, script):
        return self._driver.execute_script(
            f"const it = {script}; return typeof it === 'function' ? it() : it"
        )

    def locator(self, selector):
        return _Locator(lambda: self._element(selector))

    def get_by_role(self, role, name, **_):
        return _Locator(lambda: self._driver.execute_script(_BUTTON, name))

    def is_visible(self, selector):
        return self.locator(selector).is_visible()

    def tap(self, selector):
        self.locator(selector).tap()

    def fill(self, selector, text):
        self._driver.execute_script(
            """const [box, text] = arguments;
            box.focus(); box.value = text; box.dispatchEvent(new InputEvent("input", {bubbles: true}))""",
            self._element(selector),
            text,
        )

    def inner_text(self, selector):
        return self._element(selector).get_property("innerText").strip()

    def input_value(self, selector):
        return self._element(selector).get_property("value")

    def get_attribute(self, selector, name):
        return self._element(selector).get_dom_attribute(name)

    def _element(self, selector):
        return self._driver.execute_script("return document.querySelector(arguments[0])", selector)

    def _type(self, text):
        self._driver.switch_to.active_element.send_keys(text.replace("\n", Keys.ENTER))


class WebDriverPhone(BrowserPhone):
    """It is tapped with a mouse, in as narrow a window as the browser allows."""

    def __init__(self, rig, browser, size=UPRIGHT):
        self.rig = rig
        rig.couch.phones.switch_on()
        self.host = rig.couch.phones.host
        self._driver = {"webkit": _webkit, "firefox": _firefox}[browser]()
        self._driver.set_window_size(size[0], size[1] + 200)
        self.page = _Page(self._driver)

    @property
    def _view_text(self):
        return self.page.evaluate("window.viewText")

    def close(self):
        try:
            lists = (self.page.evaluate(f"sessionStorage.{name} ?? ''") for name in ("asked", "errors"))
            self.asked, self.errors = (each.splitlines() for each in lists)
        finally:
            self._driver.quit()
