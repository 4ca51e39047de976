"""What phones do that a desktop's browser does not: they sleep, are old, or open no socket."""

import pytest

from game.engine.input.actions import Button
from game.shell.title.title import Title

NEVER_OPENS = "window.WebSocket = class { close() {} };"


@pytest.fixture(autouse=True)
def lobby(rig):
    rig.stack.push(Title(rig.couch))
    rig.press(rig.plug(), Button.SOUTH)


def film(phone, asked):
    return phone.page.evaluate(f"document.querySelector('#awake').{asked}")


@pytest.mark.every_browser
def test_a_phone_plays_its_film_for_as_long_as_it_has_a_seat(rig, new_phone):
    phone = new_phone().scan()
    assert film(phone, "paused")
    phone.tap("Unicorn")
    phone.tap("Ready")
    phone.until(lambda: film(phone, "currentTime") > 1.5)
    phone.until(lambda: film(phone, "currentTime") < 1.5)  # it has gone back, and not ended
    assert not any(film(phone, each) for each in ("paused", "muted", "loop"))
    rig.couch.phones.remove(phone.device)
    phone.until(lambda: film(phone, "paused"))


def test_a_browser_whose_socket_never_opens_is_told_to_try_another(rig, new_phone):
    phone = new_phone()
    phone.page.add_init_script(NEVER_OPENS)
    phone.page.goto(rig.couch.phones.join_address)
    phone.until_it_says("Chrome or Firefox")
    assert phone.faults_of_layout() == []


@pytest.mark.parametrize("lacks", ["modules", "CSS"])
def test_an_old_browser_is_told_what_it_needs(rig, new_phone, lacks):
    phone = new_phone()
    if lacks == "modules":
        phone.page.route("**/main.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
    else:
        phone.page.add_init_script("CSS.supports = () => false")
    phone.page.goto(rig.couch.phones.join_address)
    phone.until_it_says("iOS 15 or newer")
    assert not rig.couch.phones.links and phone.faults_of_layout() == []
