"""The phone as a board: a box to write in, and tiles to tap."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from zlib import crc32

from game.match_game import flow
from game.match_game.flow import View, go_of
from game.phones.view import Box, Choice, Group, Style, buttons
from game.rules.match_game.questions import Answer
from game.rules.match_game.wall import CHOICE_KINDS, tiles_without_a_wall
from game.rules.match_game.writing import LONGEST_ANSWER


class OwnBoards:
    """Each is made from its own seat's view. `do` takes an action to the flow."""

    def __init__(self, do: Callable[[flow.Action], object], refuses_tap: Callable[[int], bool]) -> None:
        self._do = do
        self._refuses_tap = refuses_tap
        self._tiles_tapped = Counter[int]()
        self._typed: set[int] = set()  # the seats that have typed since they last tapped

    def of(self, seen: View, seat: int) -> tuple[Box | None, list[Group]]:
        current, moves = seen.current, self._moves(seen, seat)
        board = current.boards[seat] or ""
        chosen = next((each for each in moves if current.hands[seat] and each.text == board), None)
        stands = current.hands[seat] and not go_of(seen).round.own_words
        tiles = [
            Choice(
                each.text,
                each.picture or "",
                None if stands else partial(self._tap, seat, move),
                each == chosen,
            )
            for each, move in moves.items()
        ]
        groups = [Group(Style.TILES, tiles)] if tiles else []
        if stands:
            groups.append(buttons(Choice("Undo", "↩️", partial(self._do, flow.TakeBack(seat)))))
        only_tiles = seen.options.seats[seat].little_one or current.question.kind in CHOICE_KINDS
        if not go_of(seen).round.own_words or current.practice or (tiles and only_tiles):
            return None, groups
        text = "" if chosen and seat not in self._typed else board
        # The page empties its box when the key changes: for a new question, and when a tile is tapped.
        question = crc32(ascii(current.question.text).encode())
        key = f"{seen.asked}/{question:x}/{seat}/{self._tiles_tapped[seat]}"
        hint = "Write your own, or tap one" if tiles else "Write your answer"
        sent = current.hands[seat] and bool(text)
        write = partial(self._write, seat, board, text)
        return Box(key, hint, text, LONGEST_ANSWER, write, sent, may_be_empty=False), groups

    @staticmethod
    def _moves(seen: View, seat: int) -> dict[Answer, flow.Action]:
        current = seen.current
        if wall := current.wall_of(seat):
            return {answer: flow.Pick(seat, place) for place, answer in enumerate(wall) if answer}
        if seen.options.seats[seat].little_one or current.question.kind in CHOICE_KINDS:
            answers = tiles_without_a_wall(current.question, current.barred)
            return {answer: flow.Write(seat, answer.text, done=True) for answer in answers}
        return {}

    def _tap(self, seat: int, move: flow.Action) -> None:
        if self._refuses_tap(seat):
            return
        self._tiles_tapped[seat] += 1
        self._typed.discard(seat)
        self._do(move)

    def _write(self, seat: int, board: str, shown: str, text: str, sent: bool) -> None:
        """A hand comes down only for a real change."""
        if text:
            self._typed.add(seat)
        if sent:
            self._do(flow.Write(seat, text, done=True))
        elif text not in (board, shown):
            self._do(flow.Write(seat, text))
