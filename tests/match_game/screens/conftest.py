import pytest

from game.ui.painter import Painter


@pytest.fixture
def written(rig, monkeypatch):
    """Gives the words that are on the screen."""
    words, text = [], Painter.text
    monkeypatch.setattr(
        Painter, "text", lambda self, it, *a, **k: (words.append(it), text(self, it, *a, **k))[1]
    )

    def read():
        words.clear()
        rig.draw()
        return list(words)

    return read
