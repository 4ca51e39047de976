"""The MC's powers, and who must agree when somebody else asks for them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.engine.input.actions import Button, Device, Via
from game.match_game.card_box import CardBox
from game.match_game.flow import Phase
from game.match_game.screens.studio.studio import Studio
from game.match_game.voice_lines import Call
from game.offers.offer import Offer, OnPhone, field_stepper
from game.party.consent import deciders
from game.phones.view import Style
from game.rules.match_game.cards import spelling, wording
from game.rules.rude_words import is_rude
from game.shell.dialogs.consent import Consent
from game.shell.dialogs.dialog import Dialog


@dataclass(frozen=True)
class Powers:
    read_aloud: Callable[[], None]
    call_time: Callable[[], None]
    skip: Callable[[], None]
    settle: Callable[[], None]
    unscore: Callable[[], None]


class McMenu:
    def __init__(self, studio: Studio, cards: CardBox, powers: Powers) -> None:
        self._studio = studio
        self._scene = studio.scene
        self._stack = studio.scene.stack
        self._cards = cards
        self._powers = powers
        self.word = ""  # the one chosen in the "Other than" menu

    def offers(self, device: Device, prompt: bool) -> list[Offer]:
        """Anybody can open the menu. `prompt` says whether there is room to tell them so."""
        settling = self._studio.view.phase is Phase.SETTLING
        menu = Offer(
            "More",
            act=partial(self._open_menu, device),
            button=Button.SELECT,
            via=Via.TV if settling else Via.ANY,
            prompt=prompt,
            on_phone=OnPhone(Style.SMALL, label="Stop and ask the host", picture="🎤"),
        )
        return [*self._shortcuts(device, prompt), menu]

    def _shortcuts(self, device: Device, prompt: bool) -> list[Offer]:
        """The MC has no answers to give, so their face buttons are free."""
        studio, mc = self._studio, self._scene.mc
        if not mc or mc.device != device or studio.view.phase not in (Phase.READING, Phase.ANSWERING):
            return []
        has_buttons = self._scene.couch.audience([device]).via is not Via.PHONE
        shortcut = partial(Offer, prompt=prompt and has_buttons and studio.takes_answers, sound="")
        avatar, powers = mc.player.avatar, self._powers
        times_up = shortcut(
            "Time's Up", avatar, powers.call_time, button=Button.NORTH, on_phone=OnPhone(picture="⏰")
        )
        on_phone = OnPhone(label="Skip the question", picture="⏭️")
        skip = shortcut("Skip", avatar, powers.skip, button=Button.WEST, on_phone=on_phone)
        return [times_up, skip] if studio.takes_answers else [skip]

    def _open_menu(self, device: Device) -> None:
        powers, view = self._powers, self._studio.view

        def asking(question: str, picture: str, then: Callable[[], object]) -> Callable[[], None]:
            return partial(self._close_and_ask, device, question, picture, then)

        rows: list[Offer] = [Offer("Carry on", "▶️", self._stack.pop)]
        if view.phase is Phase.ANSWERING:
            rows.append(
                Offer("Call Time's Up now", "⏰", asking("Call Time's Up now?", "⏰", powers.call_time))
            )
        if view.phase in (Phase.READING, Phase.ANSWERING):
            rows.append(Offer("Skip this question", "⏭️", asking("Skip this question?", "⏭️", powers.skip)))
            rows.append(Offer("Hear the question again", "🔊", self._close_and_read))
        else:
            rows.append(Offer("Other than…", "🚫", partial(self._open_barring, device)))
        if view.phase is Phase.REVEAL:
            rows.append(Offer("Fix the matches", "🔗", self._close_and_settle))
        if view.can_unscore:
            rows.append(
                Offer("Undo the last scoring", "↩️", asking("Undo the last scoring?", "↩️", powers.unscore))
            )
        self._stack.push(Dialog(self._scene.couch, "Ask the host", "🎤", lambda: rows))

    def offer_to_bar(self, word: str) -> None:
        question = self._studio.view.current.question

        def bar() -> None:
            self._stack.pop()
            self._cards.bar(question, word)
            self._announce()

        rows = (Offer("Yes, make it harder", "🚫", bar), Offer("No, keep it", "👍", self._stack.pop))
        self._stack.push(Dialog(self._scene.couch, f"Too easy! No “{word}” next time?", "🤔", lambda: rows))

    def _close_and_read(self) -> None:
        self._stack.pop()
        self._powers.read_aloud()

    def _close_and_settle(self) -> None:
        self._stack.pop()
        self._powers.settle()

    def _close_and_ask(
        self, device: Device, question: str, picture: str, then: Callable[[], object], spoken: str = ""
    ) -> None:
        self._stack.pop()
        if others := deciders(self._scene.present, self._scene.mc, device):
            self._stack.push(Consent(self._scene.couch, question, picture, device, others, then, spoken))
        else:
            then()

    def _open_barring(self, device: Device) -> None:
        current = self._studio.view.current
        question = current.question
        given = [word for board in current.boards if board and (word := spelling(question, board))]
        listed = [answer for answer in question.known if not is_rude(answer)]
        words = list(dict.fromkeys([*given, *self._cards.barred(question), *listed]))
        if not words:
            self._scene.couch.toasts.show("There is no answer to bar", "🚫")
            return
        self.word = words[0]

        def rows() -> list[Offer]:
            word, barred = self.word, self.word in self._cards.barred(question)

            def change() -> None:
                (self._cards.unbar if barred else self._cards.bar)(question, word)
                self._announce()

            def asking(question: str) -> Callable[[], None]:
                return partial(self._close_and_ask, device, question, "🚫", change, Call.CHANGE_WORD)

            choice = field_stepper("Word", "💬", self, "word", [(each, each) for each in words])
            if barred:
                return [choice, Offer("Allow it again", "👍", asking(f"“{word}”: allow it again?"))]
            return [choice, Offer("Bar it from now on", "🚫", asking(f"“{word}”: bar it from now on?"))]

        self._stack.replace(Dialog(self._scene.couch, "Other than…", "🚫", rows))

    def _announce(self) -> None:
        question = self._studio.view.current.question
        self._scene.couch.toasts.show(f"Next time: {wording(question, self._cards.barred(question))}", "🚫")
