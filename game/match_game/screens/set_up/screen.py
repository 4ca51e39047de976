"""How The Match Game is to be played, and who sits where."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.engine.input.actions import Device, Via, is_keyboard
from game.engine.wording import recorded
from game.match_game.art.backdrop import prepare_backdrop
from game.match_game.art.decor import Decor
from game.match_game.decks import Deck
from game.match_game.editions_off import storable
from game.match_game.flow import WAYS, AnswerBy, Mode, Options
from game.match_game.library import Library
from game.match_game.one_deck import way_for
from game.match_game.records import Records
from game.match_game.screens.scene import MatchScene
from game.match_game.screens.set_up import line_up
from game.match_game.screens.set_up.seats import SEATS, Seats
from game.match_game.screens.set_up.waiting_for_decks import WaitingForDecks
from game.match_game.screens.studio.choice import (
    chosen_studio,
    move_to_new_studio,
    open_studios,
    paint_studio,
)
from game.match_game.seating import Practised, begin_game, is_crowded, options_for, seats_of
from game.match_game.stored import MatchChoices
from game.offers.grid import Entry
from game.offers.offer import (
    ON_OFF,
    Offer,
    Stepper,
    field_stepper,
    stepper,
)
from game.party.players import MC, Member
from game.rules.match_game.scoring import FULL_GAME, QUESTION_LIMIT, SHORT_GAME
from game.rules.match_game.wall import has_tiles
from game.shell.couch import Couch
from game.shell.playing.setup import PREVIEW, Setup, paint_house_rules
from game.shell.screen import Screen
from game.ui.painter import Painter
from game.ui.palette import GOLD

_ANSWERING = {  # name, picture, what it means, and the gist of such a game
    AnswerBy.PICK: (
        recorded("Pick"),
        "👆",
        "Pick: choose from a wall of pictures, or add your own word. The quickest way.",
        "Pick the answer that you think the others will pick!",
    ),
    AnswerBy.WRITE: (
        recorded("Write"),
        "✏️",
        "Write: spell any answer. Pads take turns while the others look away; phones write at once.",
        "Write the answer that you think the others will write!",
    ),
    AnswerBy.PAPER: (
        recorded("Paper"),
        "📝",
        "Paper: write on real paper, then mark who matched. One pad is enough for everyone.",
        "Fetch paper and pencils. Write what you think the others will write!",
    ),
}
_LITTLE_WRITER = (
    "Write: spell any answer, in secret. A little one chooses a picture, if the question has some."
)
_LITTLE_TYPIST = "Write: spell any answer, in secret. A little one at the keyboard will need help to spell."
_TIMES = ((30.0, "30 seconds"), (60.0, "60 seconds"), (120.0, "120 seconds"), (None, "Off"))
_PER_CARD = ((None, "All"), (1, "1"), (2, "2"))
_ABOUT_STUDIO = "Where the show happens. Fill the sticker album to win more studios."
_POSTER = PREVIEW.move_to(size=(704, 396)).move(15, 15)
_ABOUT_TIME = "How long there is to answer before Time's Up."
_ABOUT_MORE = "How to answer, the time, the MC, who sits where, the cards and the house rules."
_ABOUT_MC = "The MC has no seat. They call Time's Up, skip questions and settle matches."
_ABOUT_CARDS = "A card holds several questions. Ask them all, or only one or two from each card."
_ABOUT_RULEBOOK = "On: only the printed rules. The two house rules below are turned off."
_ABOUT_SHORT = f"House rule: the first team to {SHORT_GAME} wins, not {FULL_GAME}."
_ABOUT_LIMIT = f"House rule: singles ends after {QUESTION_LIMIT} questions, even if everyone still has chips."


class MatchSetup(Setup):
    choices: MatchChoices

    def __init__(self, couch: Couch, only: Deck | None = None) -> None:
        """`only` is played in place of the editions that are on, in a way that suits it."""
        self.choices = couch.choices.last(MatchChoices)
        self._only = only
        self._only_has_tiles = only is not None and any(map(has_tiles, only.questions))
        self._suited: dict[int, Mode] = {}  # by the number of people
        self._chosen: Mode | None = None  # on this screen, so it holds when somebody joins or leaves
        self._ways = {mode: seats(couch) for mode, seats in SEATS.items()}
        self._library = couch.shared(Library)
        self._library.reread()
        self._shows_more = False
        super().__init__(couch)

    @property
    def seats(self) -> Seats:
        return self._ways[self.mode]

    @property
    def mode(self) -> Mode:
        people = len(self.party.people)
        if self._chosen and people in WAYS[self._chosen].people_counts:
            return self._chosen
        usual = self.choices.mode_for(people)
        if self._only and people not in self._suited:
            self._suited[people] = way_for(self._only.questions, seats_of(self.party.people), usual)
        return self._suited[people] if self._only else usual

    @mode.setter
    def mode(self, mode: Mode) -> None:
        self._chosen = mode
        self.choices.choose_mode(len(self.party.people), mode)

    @property
    def suggests_paper(self) -> bool:
        crowded = is_crowded(len(self.party.people), len(self.party.devices))
        return crowded and self.choices.answer_by is not AnswerBy.PAPER

    @property
    def about(self) -> str:
        if not self.seats.printed:
            return self.seats.about(self.options)
        if self.nobody_can_match:
            return self.seats.why_nobody_scores
        if self.suggests_paper:
            return (
                "Lots of people and few pads? Under “More options”, answer on Paper, and nobody has to wait."
            )
        if self.choices.answer_by is AnswerBy.PICK and not self._has_walls:
            return "These questions have too few answers to pick from, so you will write your own."
        if self.choices.answer_by is AnswerBy.PAPER and self.audience.via is Via.PHONE:
            return _ANSWERING[AnswerBy.WRITE][-1]
        return _ANSWERING[self.choices.answer_by][-1]

    @property
    def _has_walls(self) -> bool:
        if self._only:
            return self._only_has_tiles
        return any(edition.for_wall for edition in self._library.playing)

    @property
    def nobody_can_match(self) -> bool:
        unknown = self.seats.printed and not self._has_walls
        return unknown and not WAYS[self.mode].people_can_match(self.options.seats)

    @property
    def options(self) -> Options:
        members = self.seats.line_up
        if not self.seats.printed:
            return options_for(
                self.mode, replace(self.choices, answer_by=AnswerBy.PICK), members, practice=False
            )
        practice = self._has_walls and not self.couch.shared(Practised).covers(members)
        return options_for(self.mode, self.choices, members, practice)

    def seat_party(self) -> None:
        for seats in self._ways.values():
            seats.seat_party()

    @property
    def decor(self) -> Decor:
        return chosen_studio(self.choices, self.couch.stickers)

    def resume(self) -> None:
        move_to_new_studio(self.choices, self.couch.stickers)
        prepare_backdrop(self.decor)
        self.party_changed()

    def option_rows(self) -> Sequence[Offer]:
        people = len(self.party.people)
        modes = [
            (mode, seats.name) for mode, seats in self._ways.items() if people in WAYS[mode].people_counts
        ]
        label = "Fewer options" if self._shows_more else "More options"
        return [
            field_stepper("Game", self.seats.picture, self, "mode", modes, self.seats.about(self.options)),
            *(self._only_row() or self._studio_row()),
            Offer(label, "⚙️", self._switch_more, _ABOUT_MORE if self.seats.printed else _ABOUT_TIME),
            *(self._more_rows() if self._shows_more else ()),
        ]

    def _studio_row(self) -> list[Offer]:
        def choose(decor: Decor) -> None:
            self.choices.studio = decor.key

        studios = [(decor, decor.name) for decor in open_studios(self.couch.stickers)]
        row = stepper("Studio", self.decor.picture, studios, self.decor, choose, _ABOUT_STUDIO)
        return [row] if len(studios) > 1 else []

    def _only_row(self) -> list[Offer]:
        if self._only is None:
            return []
        about = f"Only “{self._only.name}” is played for now. Choose this to go back to your usual questions."
        return [Offer("Usual questions", "📚", self._play_usual_questions, about)]

    def _play_usual_questions(self) -> None:
        self._only = None

    def _switch_more(self) -> None:
        self._shows_more = not self._shows_more

    def _more_rows(self) -> list[Offer]:
        choices = self.choices
        time = field_stepper("Time", "⏱️", choices, "time", _TIMES, _ABOUT_TIME)
        if not self.seats.printed:
            return [time]
        _, picture, about_answering, _ = _ANSWERING[choices.answer_by]
        if choices.answer_by is AnswerBy.WRITE and (
            little := [m for m in self.party.players if m.player.little_one]
        ):
            types = any(is_keyboard(member.device) for member in little)
            about_answering = _LITTLE_TYPIST if types else _LITTLE_WRITER
        answering = [(how, name) for how, (name, *_) in _ANSWERING.items()]
        return [
            field_stepper("How to answer", picture, choices, "answer_by", answering, about_answering),
            time,
            self._mc_row(),  # above the sides, whose number it changes
            *self.seats.rows(),
            field_stepper("Questions per card", "🃏", choices, "per_card", _PER_CARD, _ABOUT_CARDS),
            field_stepper("Rulebook", "📖", choices, "rulebook", ON_OFF, _ABOUT_RULEBOOK),
            self._house_row("Short team game", "⚡", "short_game", _ABOUT_SHORT),
            self._house_row(f"{QUESTION_LIMIT}-question limit", "🏁", "question_limit", _ABOUT_LIMIT),
        ]

    def _mc_row(self) -> Offer:
        def appoint(person: Member | None) -> None:
            self.party.mc = person
            self.seat_party()

        names: list[tuple[Member | None, str]] = [] if self.party.needs_mc else [(None, "Nobody")]
        names += [(person, person.player.name) for person in self.party.possible_mcs]
        return stepper("MC", MC, names, self.party.mc, appoint, _ABOUT_MC)

    def _house_row(self, label: str, picture: str, rule: str, about: str) -> Offer:
        in_force, switch = self.choices.in_force(rule), partial(self.choices.switch, rule)
        return stepper(label, picture, ON_OFF, in_force, switch, about)

    @property
    def _sideways_is_free(self) -> bool:
        return not isinstance(self.row, Stepper)

    def offers(self, device: Device) -> list[Entry]:
        rows, *others = super().offers(device)
        own = self.seats.offers(self.party.holder(device))
        if not self._sideways_is_free:
            own = [offer for offer in own if not offer.shown_buttons]
        return [rows, *own, *others]

    @property
    def spoken_to(self) -> list[Device]:
        return self.party.devices

    def update(self, dt: float) -> None:
        super().update(dt)
        self.seats.update(dt)

    def start(self) -> Screen:
        if self._library.busy:
            return WaitingForDecks(self.couch, self.start)
        self.seat_party()  # this is the rematch too, and people may have joined since
        self.seats.begin_game()
        move_to_new_studio(self.choices, self.couch.stickers)
        self.couch.choices.keep(self.choices)
        if self.nobody_can_match:
            self.couch.toasts.show(self.about, "🤷")
        mc = self.party.mc if self.seats.printed else None
        only, members, records = self._only, self.seats.line_up, self.couch.shared(Records)
        state = begin_game(
            self.options, members, records, self.couch.new_seed(), only.questions if only else ()
        )
        questions, deck = (only.questions, storable(only.key)) if only else (self._library.questions, None)
        return MatchScene(
            self.couch, members, state, questions, self.start, mc=mc, deck=deck, decor=self.decor
        )

    def paint_preview(self, paint: Painter) -> None:
        if self.row.about is _ABOUT_STUDIO:
            paint_studio(paint, self.decor, _POSTER, self.seconds)
            paint.text(self.decor.name, (_POSTER.left, _POSTER.bottom + 6, _POSTER.width, 76), 60, GOLD)
            return
        self.seats.paint(paint, self._sideways_is_free, self.seconds)
        if not self.seats.printed:
            return
        house = self.seats.house_rules(self.choices) or [("📖", "None in this game")]
        paint_house_rules(paint, [] if self.choices.rulebook else house)
        if self.party.mc:
            line_up.paint_mc(paint, self.party.mc)
        if self.suggests_paper:
            line_up.paint_paper_tip(paint, self.seconds)
