"""The options that the engine and the UI read as they run."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from game.storage.store import Store

Volume = Annotated[float, Meta(ge=0, le=1)]
LARGE_TEXT = 1.25


@dataclass
class Settings:
    fullscreen: bool = True
    text_scale: Annotated[float, Meta(ge=1, le=LARGE_TEXT)] = 1.0
    speed: Annotated[float, Meta(ge=0.5, le=2)] = 1.0  # of animations; never of a question's clock
    reduced_motion: bool = False
    music_volume: Volume = 0.6
    effects_volume: Volume = 0.8
    voice_volume: Volume = 1.0
    rumble: bool = True
    press_for_hold: bool = False
    own_pace: bool = False  # messages stay up until a press
    stick_push: Annotated[float, Meta(ge=0.4, le=0.9)] = 0.6  # how far a stick must lean
    joy_con_pair: bool = False  # a left and a right Joy-Con are one pad; read at the start
    volume: Volume = 1.0  # of everything; music, effects and voice keep their balance
    display: str = ""  # the name of the screen that was chosen, if one has been
    phone_address: str = ""  # of this computer, as a phone last reached it

    @property
    def music_gain(self) -> float:
        return self.volume * self.music_volume

    @property
    def effects_gain(self) -> float:
        return self.volume * self.effects_volume

    @property
    def voice_gain(self) -> float:
        return self.volume * self.voice_volume

    @staticmethod
    def load(store: Store) -> "Settings":
        return store.load_fields("settings", Settings)

    def save(self, store: Store) -> None:
        store.save("settings", vars(self))
