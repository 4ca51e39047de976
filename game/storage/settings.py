"""The options that the engine and the UI read as they run."""

from dataclasses import dataclass


@dataclass
class Settings:
    fullscreen: bool = True
    text_scale: float = 1.0
    speed: float = 1.0  # of animations; never of a question's clock
    reduced_motion: bool = False
    effects_volume: float = 0.8
    voice_volume: float = 1.0
    rumble: bool = True
