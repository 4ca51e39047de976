"""Every line that the game has a clip for: what its source says, and what its data holds."""

import ast
import importlib
import inspect
import pkgutil
from collections.abc import Iterable, Iterator
from functools import cache
from types import ModuleType

import game
from game.engine.input.actions import Via
from game.engine.wording import Calls, every_wording, recorded, word
from game.offers.heading import Heading
from game.offers.offer import Offer, Steering, back_offer
from game.registry import GAMES
from game.shell.screen import Screen
from game.shell.sticker_book.voice_lines import book_lines
from game.shell.voice_lines import shell_lines
from tools.voice.source import Call, calls_in

_LABELS = ("label", "value", "title", "question")  # parameters that are spoken as a `word`
_SENTENCES = ("says", "advice")  # and those that are spoken as they stand


def all_lines() -> list[str]:
    return sorted({wording for line in written_lines() for wording in every_wording(line)})


def written_lines() -> list[str]:
    """A `Wording` is one of these, and stands for up to three clips."""
    from_data = (line for each in GAMES for line in each.voice_lines())
    return [*_lines_in_source(), *shell_lines(each.title for each in GAMES), *book_lines(GAMES), *from_data]


@cache
def _lines_in_source() -> list[str]:
    names = (each.name for each in pkgutil.walk_packages(game.__path__, "game."))
    modules = (importlib.import_module(name) for name in names if name != "game.__main__")
    return [line for module in modules for line in lines_in(module)]


def lines_in(module: ModuleType) -> Iterator[str]:
    for each in vars(module).values():
        if _is_a(each, Calls):
            yield from each
    for call in calls_in(module):
        yield from _spoken_by(call)


def _spoken_by(call: Call) -> Iterator[str]:
    def values(nodes: Iterable[ast.expr | None]) -> list[object]:
        return [value for node in nodes if node for value in call.scope.values(node)]

    if call.callee is word or call.callee is recorded:
        yield from map(word, _texts(values(call.node.args)))
    elif ast.unparse(call.node.func).endswith(("voice.say", "voice.mention")):
        yield from _texts(values(call.node.args))
    elif _speaks(call):
        given = call.arguments
        labels = values(map(given.get, _LABELS if _says_its_label(call) else ["spoken"]))
        tables = (each for each in values([given.get("values")]) if isinstance(each, tuple | list))
        labels += [named[1] for table in tables for named in table if named]
        yield from map(word, _texts(labels))
        yield from _texts(values(map(given.get, _SENTENCES)))


def _speaks(call: Call) -> bool:
    """Offers, headings and screens do, however they are made, unless they always have buttons."""
    prompt = call.callee is back_offer or _is_a(call.makes, Steering)
    return _is_a(call.makes, Offer | Heading | Screen) and not prompt


def _says_its_label(call: Call) -> bool:
    """Not if it has other words, nor if the focus never comes to it."""
    given = {name: call.scope.values(node) for name, node in call.arguments.items()}
    if any(name in given and None not in given[name] for name in ("says", "spoken", "button", "pair")):
        return False
    vias = [each for each in given.get("via", ()) if isinstance(each, Via)]
    return not vias or any(Via.BUTTONS in via for via in vias)


def _is_a(thing: object, kind: type) -> bool:
    return inspect.isclass(thing) and issubclass(thing, kind)


def _texts(values: Iterable[object]) -> Iterator[str]:
    for value in values:
        if isinstance(value, tuple):
            yield from _texts(value)
        elif isinstance(value, str) and value:
            yield value
