"""The loop, scene stack, input, audio and tweens. Knows neither game."""
