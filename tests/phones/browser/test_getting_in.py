import pytest

from game.engine.input.actions import Button
from game.phones.admission import CODE_LENGTH
from game.phones.messages import Reason
from game.shell.title.title import Title


@pytest.fixture(autouse=True)
def lobby(rig):
    rig.stack.push(Title(rig.couch))
    rig.press(rig.plug(), Button.SOUTH)


def names(rig):
    return [person.player.name for person in rig.couch.party.people]


def sockets(phone):
    return sum(address.startswith("ws:") for address in phone.asked)


def let_a_minute_pass(phone):
    """On the page's own clock, which must have been installed before the page was loaded."""
    phone.page.clock.run_for(60_000)
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.page.wait_for_timeout(100)


@pytest.mark.every_browser
def test_the_square_lets_a_phone_in_and_its_secret_leaves_the_address_bar(rig, new_phone):
    phone = new_phone().scan()
    assert phone.page.url == f"http://{phone.host}/"
    phone.tap("Unicorn")
    phone.type("Nana")
    phone.tap("Ready")
    assert names(rig) == ["Dino", "Nana"] and phone.page.inner_text("#you") == "Nana"
    phone.until(lambda: ";base64," in phone.page.get_attribute("#you img", "src"))
    assert phone.page.evaluate("[...document.fonts].map((font) => font.status)") == ["loaded"]


@pytest.mark.every_browser
def test_the_short_code_lets_a_phone_in_after_a_wrong_one(rig, new_phone):
    phone = new_phone().open_short_address()
    code = rig.couch.phones.admission.code
    phone.until_it_says(Reason.UNKNOWN.value)
    assert phone.page.get_attribute("#code", "inputmode") == "numeric"
    phone.page.tap("#code")
    phone.page.keyboard.type("12\n")
    phone.until_it_says(f"The code has {CODE_LENGTH} numbers.")
    phone.page.fill("#code", code[:-1] + str(9 - int(code[-1])))
    phone.until_it_says(Reason.WRONG_CODE.value)
    phone.page.keyboard.type(f"{code[:2]} {code[2:]}")
    phone.until_shown("#view")
    phone.tap("Unicorn")
    assert names(rig) == ["Dino", "Unicorn"]


@pytest.mark.every_browser
def test_a_phone_at_a_closed_door_can_try_again_without_scanning(rig, new_phone):
    phone = new_phone()
    rig.couch.phones.admission.is_open = False
    phone.page.goto(rig.couch.phones.join_address)
    phone.until_it_says(Reason.CLOSED.value)
    rig.couch.phones.admission.is_open = True
    phone.choice("Try again").tap()
    phone.until_it_says("Who are you?")


def test_a_removed_phone_stops_trying_until_it_scans_again(rig, new_phone):
    phone = new_phone()
    phone.page.clock.install()
    phone.scan()
    rig.couch.phones.remove(phone.device)
    phone.until_it_says(Reason.REMOVED.value)
    before = sockets(phone)
    let_a_minute_pass(phone)
    assert sockets(phone) == before and phone.page.is_visible("#code")
    phone.scan().until_it_says("Who are you?")


def test_two_tabs_do_not_fight_for_the_seat(rig, new_phone):
    phone = new_phone()
    phone.page.clock.install()
    phone.scan().tap("Unicorn")
    first = phone.page
    phone.new_tab()
    phone.open_short_address().until_it_says("What's your name?")
    second, phone.page = phone.page, first
    phone.until_it_says(Reason.ELSEWHERE.value)
    second.close()
    before = sockets(phone)
    let_a_minute_pass(phone)
    assert sockets(phone) == before
    phone.choice("Play here").tap()
    phone.until_it_says("What's your name?")
    assert names(rig) == ["Dino", "Unicorn"]


@pytest.mark.every_browser
@pytest.mark.parametrize(
    "waking",
    [
        "document.dispatchEvent(new Event('visibilitychange'))",
        "dispatchEvent(new Event('online'))",
        "dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))",
        "{ const now = window.Date.now; window.Date.now = () => now() + 60000; }",
    ],
)
def test_a_phone_that_wakes_does_not_trust_its_old_socket(rig, new_phone, waking):
    phone = new_phone().scan()
    phone.tap("Unicorn")
    links, device = rig.couch.phones.links, phone.device
    old = links[device]
    phone.page.evaluate(f"() => {{ {waking} }}")
    phone.until(lambda: links.get(device, old) is not old)
    phone.tap("Ready")
    assert phone.page.inner_text("#title") == "Ready!"


def test_a_page_left_open_comes_back_by_itself_once_its_token_is_good_again(rig, new_phone):
    phone = new_phone().scan()
    phones, device = rig.couch.phones, phone.device
    phones.admission.known.clear()
    phone.page.reload()
    phone.until_it_says(Reason.UNKNOWN.value)
    phone.page.fill("#code", "12")
    before = sockets(phone)
    phone.until(lambda: phone.page.is_visible("#code") and sockets(phone) > before + 1)
    assert phone.page.input_value("#code") == "12"
    phones.expect([device])
    phone.until_it_says("Who are you?")


def test_while_the_game_is_off_the_page_says_so_and_tries_no_socket_and_then_comes_back(
    rig, new_phone, monkeypatch
):
    """A browser holds back the socket that follows many failures."""
    phone = new_phone().scan()
    monkeypatch.setattr("game.phones.server.USUAL_PORT", int(phone.host.partition(":")[2]))
    before = sockets(phone)
    rig.couch.phones.switch_off()
    phone.until(lambda: phone.page.is_visible("#lost") and len(phone.errors) > 2)
    assert sockets(phone) == before
    rig.couch.phones.switch_on()
    phone.until(lambda: not phone.page.is_visible("#lost"))
    phone.tap("Unicorn")
    assert names(rig) == ["Dino", "Unicorn"]
    phone.errors[:] = [error for error in phone.errors if "ERR_CONNECTION" not in error]


def test_a_browser_that_stores_nothing_still_plays(rig, new_phone):
    phone = new_phone()
    phone.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('forbidden'); }")
    phone.scan().choice("Unicorn").tap()
    phone.until_it_says("What's your name?")
    (old,) = rig.couch.phones.links.values()
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    phone.until(lambda: any(link is not old and link.shown for link in rig.couch.phones.links.values()))
    phone.type("Nana")
    phone.until(lambda: names(rig) == ["Dino", "Nana"])
