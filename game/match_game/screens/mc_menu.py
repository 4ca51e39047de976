"""The MC's powers, and who must agree when somebody else asks for them."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from game.engine.input.actions import Button, Device
from game.match_game.card_box import CardBox
from game.match_game.flow import Phase, State
from game.match_game.screens.settle import Settle
from game.party.players import Member
from game.rules.cards import spelling, wording
from game.shell.couch import Couch
from game.shell.dialogs.consent import Consent
from game.shell.dialogs.dialog import Dialog
from game.ui.menu import Item, Row, field_stepper
from game.ui.prompts import Prompt


class Game(Protocol):
    couch: Couch
    state: State
    present: list[Member]
    settling: Settle | None

    def read_aloud(self) -> None: ...
    def call_time(self) -> None: ...
    def skip(self) -> None: ...
    def settle(self) -> None: ...
    def unscore(self) -> None: ...


class McMenu:
    def __init__(self, game: Game, cards: CardBox, mc: Member | None) -> None:
        self._game = game
        self._stack = game.couch.app.stack
        self._cards = cards
        self._mc = mc
        self.word = ""  # the one chosen in the "Other than" menu

    @property
    def mc(self) -> Member | None:
        """Nobody, while the MC is away."""
        return self._mc if self._mc and self._mc.device else None

    def is_mc(self, device: Device) -> bool:
        return self.mc is not None and self.mc.device == device

    def ask(self, device: Device, question: str, picture: str, agreed: Callable[[], object]) -> None:
        """The MC's word is enough, and so is that of somebody who plays alone."""
        people = [member for member in self._game.present if member.device]
        asker = next((member for member in people if member.device == device and not member.guest), None)
        others = [member for member in people if member is not asker]
        if self.is_mc(device) or not others:
            agreed()
            return
        # Somebody on the asker's own pad can agree only if there is no other pad.
        deciders = [self.mc] if self.mc else [other for other in others if other.device != device] or others
        self._stack.push(Consent(self._game.couch, question, picture, deciders, agreed))

    def shortcut(self, button: Button) -> bool:
        """The MC's pad has no answers to give, so its face buttons are free."""
        phase = self._game.state.phase
        if button is Button.NORTH and phase is Phase.ANSWERING:
            self._game.call_time()
        elif button is Button.WEST and phase in (Phase.READING, Phase.ANSWERING):
            self._game.skip()
        else:
            return False
        return True

    @property
    def prompts(self) -> list[Prompt]:
        more = Prompt(Button.SELECT, "More")
        if self.mc and self._game.state.phase is Phase.ANSWERING:
            avatar = self.mc.player.avatar
            return [Prompt(Button.NORTH, "Time's Up", avatar), Prompt(Button.WEST, "Skip", avatar), more]
        return [more]

    def open_menu(self, device: Device) -> None:
        game, state = self._game, self._game.state

        def asking(label: str, picture: str, then: Callable[[], object]) -> Row:
            return Item(label, picture, partial(self._close_and_ask, device, f"{label}?", picture, then))

        rows: list[Row] = [Item("Carry on", "▶️", self._stack.pop)]
        if state.phase is Phase.ANSWERING:
            rows.append(asking("Call Time's Up now", "⏰", game.call_time))
        if state.phase in (Phase.READING, Phase.ANSWERING):
            rows.append(asking("Skip this question", "⏭️", game.skip))
            rows.append(Item("Hear the question again", "🔊", self._close_and_read))
        else:
            rows.append(Item("Other than…", "🚫", partial(self._open_barring, device)))
        if state.phase is Phase.REVEAL and not game.settling:
            rows.append(Item("Fix the matches", "🔗", self._close_and_settle))
        if state.unscored:
            rows.append(asking("Undo the last scoring", "↩️", game.unscore))
        self._stack.push(Dialog(game.couch, "Ask the host", "🎤", lambda: rows))

    def offer_to_bar(self, word: str) -> None:
        question = self._game.state.current.question

        def bar() -> None:
            self._stack.pop()
            self._cards.bar(question, word)
            self._announce()

        rows = (Item("Yes, make it harder", "🚫", bar), Item("No, keep it", "👍", self._stack.pop))
        self._stack.push(Dialog(self._game.couch, f"Too easy! No “{word}” next time?", "🤔", lambda: rows))

    def _close_and_read(self) -> None:
        self._stack.pop()
        self._game.read_aloud()

    def _close_and_settle(self) -> None:
        self._stack.pop()
        self._game.settle()

    def _close_and_ask(self, device: Device, question: str, picture: str, then: Callable[[], object]) -> None:
        self._stack.pop()
        self.ask(device, question, picture, then)

    def _open_barring(self, device: Device) -> None:
        current = self._game.state.current
        question = current.question
        given = [word for board in current.boards if board and (word := spelling(question, board))]
        words = list(dict.fromkeys([*given, *self._cards.barred(question), *question.known]))
        if not words:
            self._game.couch.toasts.show("There is no answer to bar", "🚫")
            return
        self.word = words[0]

        def rows() -> list[Row]:
            word, barred = self.word, self.word in self._cards.barred(question)

            def change() -> None:
                (self._cards.unbar if barred else self._cards.bar)(question, word)
                self._announce()

            label = "Allow it again" if barred else "Bar it from now on"
            ask = partial(self._close_and_ask, device, f"“{word}”: {label.lower()}?", "🚫", change)
            choice = field_stepper("Word", "💬", self, "word", [(each, each) for each in words])
            return [choice, Item(label, "👍" if barred else "🚫", ask)]

        self._stack.replace(Dialog(self._game.couch, "Other than…", "🚫", rows))

    def _announce(self) -> None:
        question = self._game.state.current.question
        self._game.couch.toasts.show(f"Next time: {wording(question, self._cards.barred(question))}", "🚫")
