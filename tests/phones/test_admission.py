import pytest

from game.phones.admission import Admission, device_of
from game.phones.limits import FIRST_WAIT, MOST_PHONES, MOST_TOKENS, WRONG_CODES
from game.phones.messages import Hello, Reason, Refused


def refusal(admission, now=0.0, awake=frozenset(), **hello):
    try:
        admission.admit(Hello(**hello), now, awake)
    except Refused as refused:
        return refused.reason
    return None


def new_token(admission, awake=frozenset()):
    return admission.admit(Hello(secret=admission.secret), 0, awake)


@pytest.mark.parametrize("hello", [{}, {"secret": "guess"}, {"secret": "é"}, {"token": "guess"}])
def test_a_stranger_is_asked_for_the_code(hello):
    assert refusal(Admission(), **hello) is Reason.UNKNOWN


def test_what_a_saved_game_holds_of_a_phone_is_not_its_token():
    admission = Admission()
    device = device_of(new_token(admission))
    assert (
        refusal(admission, token=device)
        is refusal(admission, token=device.partition(":")[2])
        is Reason.UNKNOWN
    )


def test_wrong_codes_bring_a_wait_that_doubles_and_holds_up_neither_the_square_nor_a_token():
    admission, now = Admission(), 0.0
    token = new_token(admission)
    for wait in (FIRST_WAIT, 2 * FIRST_WAIT, 4 * FIRST_WAIT):
        answers = [refusal(admission, now, code="wrong") for _ in range(WRONG_CODES)]
        assert answers == [Reason.WRONG_CODE] * (WRONG_CODES - 1) + [Reason.WAIT]
        assert refusal(admission, now + wait - 1, code=admission.code) is Reason.WAIT
        assert (
            refusal(admission, now, secret=admission.secret) is refusal(admission, now, token=token) is None
        )
        now += wait
        assert refusal(admission, now, code=admission.code) is None


def test_a_whole_day_of_guessing_tries_under_one_code_in_a_thousand():
    admission = Admission()
    answers = [refusal(admission, second, code="wrong") for second in range(24 * 3600)]
    tries = answers.count(Reason.WRONG_CODE) * WRONG_CODES / (WRONG_CODES - 1)
    assert 0 < tries < 10 ** len(admission.code) / 1000


def test_a_closed_door_does_not_say_whether_a_code_was_right():
    admission = Admission()
    admission.is_open = False
    assert refusal(admission, code="wrong") is refusal(admission, code=admission.code) is Reason.CLOSED


def test_tokens_are_few_and_a_player_keeps_theirs():
    admission = Admission()
    seated, watching, gone = (new_token(admission) for _ in range(3))
    admission.seated = {device_of(seated)}
    for _ in range(5 * MOST_TOKENS):
        new_token(admission, {device_of(watching)})
        assert len(admission.known) <= MOST_TOKENS
    assert [refusal(admission, token=each) for each in (seated, watching, gone)] == [
        None,
        None,
        Reason.UNKNOWN,
    ]


def test_when_there_is_no_room_only_a_phone_with_a_seat_comes_back():
    admission = Admission()
    seated, other = new_token(admission), new_token(admission)
    admission.seated = {device_of(seated)}
    awake = {device_of(new_token(admission)) for _ in range(MOST_PHONES)}
    assert [refusal(admission, 0, awake, token=each) for each in (seated, other)] == [None, Reason.FULL]
