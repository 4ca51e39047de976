"""Make it ends with the finished creature taking a bow, and then becoming a sticker."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.wording import word
from game.match_game.screens.reveal.pile.making import BOW_SECONDS, Making
from game.match_game.screens.studio.beats import Beat
from game.match_game.screens.studio.host_acts import WAVE
from game.match_game.screens.studio.studio import Studio
from game.match_game.voice_lines import Call
from game.rules.stickers.page import Sticker

_PEELS_AT = BOW_SECONDS - 0.6  # a sticker waits a moment before it peels
_PEELING = 1.7  # seconds until it has left the stage


@dataclass(frozen=True)
class Bow:
    studio: Studio
    pile: Making
    name: str
    new_stickers: Sequence[Sticker]  # none, if the album has this creature already

    def queue(self) -> None:
        timeline = self.studio.timeline
        lines = (word(self.name), Call.TAKE_A_BOW)
        rest = max(BOW_SECONDS + 0.2, self.studio.audio.voice.seconds(*lines)) - _PEELS_AT
        timeline.add(Beat.BOW, _PEELS_AT, lambda: self._begin(lines), skippable=True, grace=0.6)
        timeline.add(Beat.BOW, max(rest, _PEELING * len(self.new_stickers)), self._peel, skippable=True)

    def _begin(self, lines: Sequence[str]) -> None:
        self.pile.take_a_bow()
        self.studio.host.perform(WAVE)
        self.studio.scene.announce("award", *lines)

    def _peel(self) -> None:
        for sticker in self.new_stickers:
            self.studio.scene.flying_stickers.launch(sticker.picture, self.pile.place_of(None))
