"""Six people write on phones, through the real server and screens, in simulated time."""

from random import Random

from game.match_game.flow import AnswerBy, Mode, Phase
from game.match_game.questions import all_questions
from game.match_game.screens.scene import MatchScene
from game.match_game.screens.studio.beats import Beat
from game.shell.playing.results import Results
from tests.support.match_phones import open_game, seated_phones
from tests.support.phone import Phone
from tools.shows import children
from tools.shows.scenes import Sitting
from tools.unseen import unseen

_WRITERS = 6


def play(seed: int) -> list[float]:
    """Returns the seconds from when each question of a team game appears until its boards come up."""
    with unseen():
        sitting, chance = Sitting(seed), Random(seed)
        try:
            phones = seated_phones(sitting, _WRITERS)
            scene = open_game(sitting, Mode.TEAM, all_questions(), answer_by=AnswerBy.WRITE)
            seconds = []
            while not isinstance(sitting.top, Results):
                if sitting.top is not scene:
                    phones[0].tap("No, keep it")
                elif scene.phase == Beat.QUESTION:
                    seconds.append(_question(sitting, scene, phones, chance))
                sitting.frame()
            return seconds
        finally:
            sitting.close()


def _question(sitting: Sitting, scene: MatchScene, phones: list[Phone], chance: Random) -> float:
    began = sitting.seconds
    sitting.until(lambda: scene.on_tv.takes_answers and not sitting.app.audio.voice.speaking)
    words = [children.popular_word(scene.state.current, chance) for _ in phones]
    boxes = [phone.view["box"] for phone in phones]
    thought = sitting.seconds + children.THINKING_SECONDS
    # One touch opens the keyboard, one goes to each letter, and the last sends. A tile takes one in all.
    touches = sorted(
        (count, seat)
        for seat, word in enumerate(words)
        for count in (range(2, len(word) + 3) if boxes[seat] else (1,))
    )
    for count, seat in touches:
        sitting.wait(max(0.0, thought + count / children.TOUCHES_A_SECOND - sitting.seconds))
        word = words[seat]
        if box := boxes[seat]:
            phones[seat].send("write", box=box["key"], text=word[: count - 1], done=count > len(word) + 1)
        else:
            phones[seat].tap(word)
    sitting.until(lambda: scene.state.phase is Phase.REVEAL)
    if scene.state.current.boards != tuple(words) or scene.state.current.times_up:
        raise RuntimeError("An answer was not accepted.")
    return sitting.seconds - began
