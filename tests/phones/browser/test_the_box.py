"""What the box shows as sent is what the game holds, and anything declined gets a sentence."""

import pytest

from game.match_game.flow import AnswerBy, Phase
from game.shell.lobby.lobby import Lobby
from game.shell.title.title import Title
from tests.support.match_phones import start

# The socket stays open and carries nothing, as when the Wi-Fi drops. A new one works.
_DROP_SILENTLY = """() => {
    const send = WebSocket.prototype.send;
    let dead;
    WebSocket.prototype.send = function (data) {
        dead ??= this;
        if (this !== dead) send.call(this, data);
    };
}"""


@pytest.fixture
def phone(rig, new_phone):
    rig.stack.push(Title(rig.couch))
    phone = new_phone()
    phone.sit_down("Nana")
    return phone


@pytest.fixture
def scene(rig, phone):
    scene = start(rig, answer_by=AnswerBy.WRITE)
    phone.until_shown("#text")
    return scene


def send(phone, text):
    phone.page.fill("#text", text)
    phone.page.tap("#send")


@pytest.mark.every_browser
def test_emoji_and_hindi_are_held_whole(phone, scene):
    for word in ("🧜‍♀️", "🧚‍♀️", "बिल्ली", "👨‍👩‍👧‍👦 ❤️"):
        send(phone, word)
        phone.until_shown(".sent")
        assert scene.state.current.boards[0] == phone.page.input_value("#text") == word


@pytest.mark.every_browser
@pytest.mark.parametrize(
    ("typed", "kept", "sentence"),
    [("x" * 30, "x" * 24, "That is too long"), ("ca\u202et", "cat", "The TV cannot show some of that")],
)
def test_what_is_declined_leaves_the_box_with_a_sentence(phone, scene, typed, kept, sentence):
    send(phone, typed)
    phone.until_it_says(sentence)
    assert scene.state.current.boards[0] == phone.page.input_value("#text") == kept
    assert not scene.state.current.hands[0] and phone.faults_of_layout() == []
    phone.page.tap("#send")
    phone.until_shown(".sent")
    assert not phone.page.is_visible("#declined")


def test_an_empty_answer_gets_a_sentence(phone, scene):
    send(phone, " ")
    phone.until_it_says("Write something first.")


@pytest.mark.every_browser
@pytest.mark.parametrize("reloads", [False, True])
def test_a_correction_in_a_silent_drop_has_no_tick_until_it_arrives(phone, scene, reloads):
    send(phone, "cat")
    phone.until_shown(".sent")
    phone.page.evaluate(_DROP_SILENTLY)
    send(phone, "dog")
    assert not phone.page.is_visible(".sent")
    if reloads:
        phone.page.reload()
    phone.until_shown(".sent")
    assert scene.state.current.boards[0] == "dog" and scene.state.current.hands[0]


def test_a_correction_that_comes_too_late_is_told(rig, phone, scene):
    send(phone, "cat")
    phone.until_shown(".sent")
    phone.page.evaluate(_DROP_SILENTLY.replace("this !== dead", "!data.includes('dog')"))
    send(phone, "dog")
    rig.until(lambda: scene.state.phase is not Phase.ANSWERING)
    phone.until_it_says("Your last change did not reach the game in time.")


@pytest.mark.parametrize(
    ("typed", "kept"),
    [*((name, name) for name in ("MOHAMMED", "MOHAMMED W", "लक्ष्मी")), ("Christopher", "Christophe")],
)
def test_a_name_is_held_as_the_box_shows_it(rig, new_phone, typed, kept):
    rig.stack.reset(Title(rig.couch), Lobby(rig.couch))
    phone = new_phone().scan()
    phone.tap("Unicorn")
    phone.until_shown("#text")
    phone.page.fill("#text", typed)
    phone.until(lambda: phone.page.inner_text("#you-name") == kept)
    assert phone.page.input_value("#text") == kept
    assert phone.page.is_visible("#declined") == (typed != kept)
