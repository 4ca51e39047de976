"""What follows a step out of sight: saving, the counts behind the awards, and judging ahead."""

from collections.abc import Sequence

from game import background
from game.match_game import flow
from game.match_game.flow import Asking, Phase, State
from game.rules.awards import Feat
from game.rules.judge import group_answers
from game.rules.match_game.cards import spelling
from game.shell.playing.play import PlayScene

_BETWEEN_SAVES = 1.0  # seconds, at the least, for what phones write


class Keeper:
    def __init__(self, scene: PlayScene) -> None:
        self._scene = scene
        self._saved_at = 0.0
        self._unsaved = False

    def note(self, action: flow.Action, before: State, after: State, eventful: bool) -> None:
        if after.played != before.played:
            self._scene.credit(max(after.played, before.played), _feats(after))
        if isinstance(action, flow.Write | flow.Pick) and before.options.seats[action.seat].own_board:
            self._unsaved = True  # six can type at once, and a save waits for the one before it
        elif eventful or (not isinstance(action, flow.Tick) and after != before):
            self._save()
        if isinstance(action, flow.Write) and action.done and after.open_turns:
            _judge_ahead(after.current)
        if (before.phase, after.phase) == (Phase.ANSWERING, Phase.REVEAL) and not after.current.all_picked:
            for board in filter(
                None, after.current.boards
            ):  # the card will note the favourite, as it is listed
                background.judging.submit(spelling, after.current.question, board)

    def catch_up(self, state: State) -> None:
        """Saves what phones have written, if that is due."""
        if self._unsaved and self._scene.seconds - self._saved_at >= _BETWEEN_SAVES:
            self._save()
            _judge_ahead(state.current)

    def _save(self) -> None:
        self._saved_at, self._unsaved = self._scene.seconds, False
        self._scene.save()


def _judge_ahead(current: Asking) -> None:
    """The judge looks the words up in the background and remembers them, so the frame that asks is quick."""
    background.judging.submit(group_answers, current.boards, current.question.known, current.question.text)


def _feats(state: State) -> list[tuple[Feat, Sequence[int]]]:
    if not (result := state.current.result):
        return []
    crowd = len(state.options.seats) > 2  # of two, either both match or both are alone
    lone = [group for group in result.groups if len(group) == 1 and crowd]
    return [*((Feat.MATCH, pair) for pair in result.people_matches), *((Feat.ALONE, one) for one in lone)]
