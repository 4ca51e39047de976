"""The MC's powers, and who must agree when somebody else asks for them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.engine.input.actions import Button, Device, is_phone
from game.match_game.card_box import CardBox
from game.match_game.flow import Phase
from game.match_game.screens.links_consent import LinksConsent
from game.match_game.screens.show import Show
from game.match_game.voice_lines import Call
from game.offers.offer import Offer, field_stepper
from game.party.consent import deciders
from game.rules.match_game.cards import spelling, wording
from game.rules.rude_words import is_rude
from game.shell.dialogs.consent import Consent
from game.shell.dialogs.dialog import Dialog
from game.ui.prompts import Prompt


@dataclass(frozen=True)
class Powers:
    read_aloud: Callable[[], None]
    call_time: Callable[[], None]
    skip: Callable[[], None]
    settle: Callable[[], None]
    unscore: Callable[[], None]


class McMenu:
    def __init__(self, show: Show, cards: CardBox, powers: Powers) -> None:
        self._show = show
        self._scene = show.scene
        self._stack = show.scene.stack
        self._cards = cards
        self._powers = powers
        self.word = ""  # the one chosen in the "Other than" menu

    def is_mc(self, device: Device) -> bool:
        return self._scene.mc is not None and self._scene.mc.device == device

    def ask(
        self, device: Device, question: str, picture: str, agreed: Callable[[], object], spoken: str = ""
    ) -> None:
        if others := deciders(self._scene.present, self._scene.mc, device):
            self._stack.push(Consent(self._scene.couch, question, picture, device, others, agreed, spoken))
        else:
            agreed()

    def ask_about_links(self, device: Device, answered: Callable[[bool], object]) -> None:
        if others := deciders(self._scene.present, self._scene.mc, device):
            readers = [member for member in others if not member.player.little_one] or others
            self._stack.push(LinksConsent(self._scene.couch, self._show.view, device, readers, answered))
        else:
            answered(True)

    def shortcut(self, button: Button) -> bool:
        """The MC's pad has no answers to give, so its face buttons are free."""
        phase = self._show.view.phase
        if button is Button.NORTH and phase is Phase.ANSWERING:
            self._powers.call_time()
        elif button is Button.WEST and phase in (Phase.READING, Phase.ANSWERING):
            self._powers.skip()
        else:
            return False
        return True

    @property
    def prompts(self) -> list[Prompt]:
        more = Prompt(Button.SELECT, "More")
        mc = self._scene.mc
        if mc and not is_phone(mc.device) and self._show.view.phase is Phase.ANSWERING:
            avatar = mc.player.avatar
            return [Prompt(Button.NORTH, "Time's Up", avatar), Prompt(Button.WEST, "Skip", avatar), more]
        return [more]

    def open_menu(self, device: Device) -> None:
        powers, state = self._powers, self._show.view

        def asking(label: str, picture: str, then: Callable[[], object]) -> Offer:
            return Offer(label, picture, partial(self._close_and_ask, device, f"{label}?", picture, then))

        rows: list[Offer] = [Offer("Carry on", "▶️", self._stack.pop)]
        if state.phase is Phase.ANSWERING:
            rows.append(asking("Call Time's Up now", "⏰", powers.call_time))
        if state.phase in (Phase.READING, Phase.ANSWERING):
            rows.append(asking("Skip this question", "⏭️", powers.skip))
            rows.append(Offer("Hear the question again", "🔊", self._close_and_read))
        else:
            rows.append(Offer("Other than…", "🚫", partial(self._open_barring, device)))
        if state.phase is Phase.REVEAL:
            rows.append(Offer("Fix the matches", "🔗", self._close_and_settle))
        if state.can_unscore:
            rows.append(asking("Undo the last scoring", "↩️", powers.unscore))
        self._stack.push(Dialog(self._scene.couch, "Ask the host", "🎤", lambda: rows))

    def offer_to_bar(self, word: str) -> None:
        question = self._show.view.current.question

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
        self.ask(device, question, picture, then, spoken)

    def _open_barring(self, device: Device) -> None:
        current = self._show.view.current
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

            label = "Allow it again" if barred else "Bar it from now on"
            ask = partial(
                self._close_and_ask, device, f"“{word}”: {label.lower()}?", "🚫", change, Call.CHANGE_WORD
            )
            choice = field_stepper("Word", "💬", self, "word", [(each, each) for each in words])
            return [choice, Offer(label, "👍" if barred else "🚫", ask)]

        self._stack.replace(Dialog(self._scene.couch, "Other than…", "🚫", rows))

    def _announce(self) -> None:
        question = self._show.view.current.question
        self._scene.couch.toasts.show(f"Next time: {wording(question, self._cards.barred(question))}", "🚫")
