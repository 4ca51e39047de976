"""The party after the last rival: all six come on in turn, and the travellers are crowned among them."""

from collections.abc import Sequence
from functools import partial

from game.cubes.rivals import RIVALS
from game.cubes.screens.play.scene import CubeScene
from game.engine.tween import ease_out, lerp, overshoot, span
from game.engine.wording import Calls, word
from game.party.players import Member
from game.resources.pictures import Hatted
from game.ui.effects import paint_bouncing, paint_sunburst
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, NIGHT, SAFE, SCREEN, SEATS, WHITE

BEATS = PARADE, CROWNING, ONWARD = "parade", "crowning", "onward"

_A_RIVAL = 0.9  # seconds
_PITCH = SAFE.width // len(RIVALS)
_FLOOR, _THRONE = 770, 440


class EndingCall(Calls):
    CHAMPION = "You beat them all! You're the champion!"
    MORE_TO_COME = "The journey goes on. New puzzles are waiting!"


class Ending:
    def __init__(self, scene: CubeScene, travellers: Sequence[Member]) -> None:
        self._scene = scene
        self._travellers = travellers
        self._timeline = scene.show.timeline

    def queue(self) -> None:
        """Children are still pressing on from the cards, so each part is safe from them for a while."""
        scene, add = self._scene, partial(self._timeline.add, skippable=True, grace=2.0)
        names = (word(rival.player.name) for rival in RIVALS)
        add(PARADE, _A_RIVAL * (len(RIVALS) + 1), partial(scene.announce, "toot", *names))
        add(CROWNING, max(4.0, scene.audio.voice.seconds(EndingCall.CHAMPION)), self._crown)
        add(ONWARD, scene.to_read(4.5), partial(scene.announce, "reward", EndingCall.MORE_TO_COME))

    def _crown(self) -> None:
        self._scene.announce("win", EndingCall.CHAMPION)
        for place in range(len(RIVALS)):
            self._scene.show.confetti.burst((_x(place), _FLOOR), 40, 1800)

    def paint(self, paint: Painter) -> None:
        beat, elapsed, seconds = self._timeline.name, self._timeline.elapsed, self._scene.seconds
        paint.fill(SCREEN, INK)
        paint_sunburst(paint, (SAFE.centerx, _THRONE), 1200, NIGHT, seconds)
        for place in range(len(RIVALS)):
            self._paint_rival(paint, place, span(elapsed / _A_RIVAL - place, 0, 0.6) if beat == PARADE else 1)
        crowned = {PARADE: 0, CROWNING: paint.motion(span(elapsed, 0, 0.8))}.get(beat or "", 1)
        for index, member in enumerate(self._travellers):
            x = SAFE.centerx + (index - (len(self._travellers) - 1) / 2) * 380
            paint.disc((x, _THRONE), 170, GOLD)
            paint.disc((x, _THRONE), 156, CREAM)
            if crowned == 1:
                face = Hatted(member.player.avatar, RIVALS[-1].hat)
                paint_bouncing(paint, face, (x, _THRONE), 240, seconds, 0.8, 30)
            else:
                paint.picture(member.player.avatar, (x, _THRONE), 240)
                paint.picture(RIVALS[-1].hat, (x, lerp(-100, _THRONE - 120, ease_out(crowned))), 150)
        title = {PARADE: "Here come all your rivals!", CROWNING: "You beat them all!"}.get(beat or "")
        paint.text(title or "New puzzles are waiting!", (SAFE.left, SAFE.top, SAFE.width, 150), 112, GOLD)
        if beat == ONWARD:
            for x in (SAFE.left + 330, SAFE.right - 330):
                paint.picture("🧩", (x, _THRONE), 190, overshoot(paint.motion(span(elapsed, 0, 0.4))))
        self._scene.show.confetti.draw(paint)

    def _paint_rival(self, paint: Painter, place: int, t: float) -> None:
        if not t:
            return
        player, centre, pop = RIVALS[place].player, (_x(place), _FLOOR), overshoot(paint.motion(t))
        paint.disc(centre, 104, SEATS[place], pop)
        paint.disc(centre, 92, CREAM, pop)
        if t < 1:
            paint.picture(player.avatar, centre, 150, pop)
        else:
            paint_bouncing(paint, player.avatar, centre, 150, self._scene.seconds + place * 0.13, 0.8, 36)
        paint.text(player.name, (centre[0] - 130, _FLOOR + 108, 260, 64), 48, WHITE, scale=pop)


def _x(place: int) -> float:
    return SAFE.left + (place + 0.5) * _PITCH
