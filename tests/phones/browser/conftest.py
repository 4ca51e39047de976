import shutil
from importlib.util import find_spec

import pytest

from game.phones import limits
from tests.support.browser_phone import BrowserPhone

# Chromium would otherwise look up its makers' hosts.
ONLY_LOOPBACK = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
CHROMIUM = shutil.which("chromium")
NOT_TESTED = 'The phones\' page was not tested in a browser: it needs chromium and pip install ".[browser]".'


@pytest.hookimpl(tryfirst=True)  # before `-m browser` looks at the marks
def pytest_collection_modifyitems(config, items):
    can_run = config.getoption("--need-browser") or (CHROMIUM and find_spec("playwright"))
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")
            if not can_run:
                item.add_marker(pytest.mark.skip(NOT_TESTED))


@pytest.fixture(scope="module")  # no wider: while it lasts, an asyncio loop runs in the tests' thread
def browser(request):
    if other := request.config.getoption("--other-browser"):
        yield other
        return
    assert CHROMIUM, NOT_TESTED
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=ONLY_LOOPBACK)


@pytest.fixture
def new_phone(browser, rig, monkeypatch):
    """Whatever a test does, no phone may ask anything of another host, or meet an error."""
    # Real phones have an address each, and these share one.
    monkeypatch.setattr(limits, "NEW_CONNECTIONS_EACH", (200, 800))
    # Any free port, so that a page which looks for its game never finds another test's.
    monkeypatch.setattr("game.phones.server.USUAL_PORT", 0)
    phones, kind = [], BrowserPhone
    if isinstance(browser, str):
        from tests.support import webdriver_phone

        kind = webdriver_phone.WebDriverPhone
        monkeypatch.setattr("game.phones.page.page_files", webdriver_phone.watched_files)

    def new(*size):
        phones.append(kind(rig, browser, *size))
        return phones[-1]

    yield new
    for phone in phones:
        phone.close()
    for phone in phones:
        assert {address.split("/")[2] for address in phone.asked} == {phone.host}
        assert phone.errors == []
