"""Brings a stored file from an older format to the present one, a version at a time.

A step sees plain JSON and never the game's classes, so it stays right however those change. To change what
is stored: add a step, and freeze a folder of samples in tests/storage. Never edit a released step.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

import msgspec

_DAMAGED = (AttributeError, LookupError, TypeError)  # such an entry is left for the reader to set aside


def _to_format_2(name: str, data: Any) -> Any:
    if name == "choices" and "match_game" in data:
        data["match-game"] = data.pop("match_game")
        _rename(data["match-game"], "way", "answer_by")
    elif name == "controls":
        parts = {"set_ups": "set-up", "bindings": "buttons"}
        nested = {part: data.pop(old) for old, part in parts.items() if isinstance(data.get(old), dict)}
        data |= {f"{part}/{key}": entry for part, each in nested.items() for key, entry in each.items()}
    elif name == "games":
        for game in data.values():
            with suppress(*_DAMAGED):
                for player in filter(None, (*game["seats"], game["mc"])):
                    player["phone"] = ""
                if game["position"]["type"] == "match-game":
                    _match_game_to_format_2(game["position"])
                elif game["position"]["type"] == "cubes":
                    _cubes_to_format_2(game["position"])
    return data


def _cubes_to_format_2(position: Any) -> None:
    state = position["state"]
    position |= {"rival": None, "photos": []}
    state |= {"offers": None, "to_choose": [], "hints_taken": 0}
    state["options"] |= {"choose_cards": False, "secret_sides": False}
    state["options"] |= dict.fromkeys(("hammers", "guided", "hints"))
    for match in (state["match"], *state["earlier"]):
        match |= {"shields": [None, None], "hammers_spent": [0, 0]}
        match["house"]["hammers"] = None


def _match_game_to_format_2(position: Any) -> None:
    state = position["state"]
    position["deck"] = None
    _rename(state["options"], "way", "answer_by")
    for seat in state["options"]["seats"]:
        # Each seat is told again when the game is continued.
        seat |= {"little_one": False, "host": None, "own_board": False}
    for scored in filter(None, (state, state["unscored"])):
        scored["streak"] = 0
    for asked in _rounds(state):
        _rename(asked, "way", "answer_by")
        asked |= {"groups_before": None, "change_seconds": 3.0, "own_walls": []}
        for turn in asked["turns"]:
            turn["pad"] = None
        asked["question"]["older"] = False
    if (links := position.pop("links", None)) is not None:
        state["phase"] = "settling"
        state["round"] |= {"groups_before": state["round"]["groups"], "groups": links}


def _rounds(state: Any) -> Iterator[Any]:
    return filter(None, (state["round"], state["unscored"] and state["unscored"]["round"]))


def _rename(entry: Any, old: str, new: str) -> None:
    if old in entry:
        entry[new] = entry.pop(old)


def _to_format_3(name: str, data: Any) -> Any:
    """The avatar that a player was known by becomes their id, so whatever is kept by it stays as it is."""
    if name == "games":
        for key, game in data.items():
            with suppress(*_DAMAGED):
                if game["position"]["type"] == "cubes":
                    game["position"]["page"] = ""
                    _cubes_to_format_3(game["position"]["state"])
                elif game["position"]["type"] == "match-game":
                    _match_game_to_format_3(game["position"]["state"])
                if game["position"]["type"] in ("cubes", "match-game"):
                    game["played_at"] = _begun_at(key)
                    _seats_to_format_3(game)
    elif name == "players":
        for avatar, profile in data.items():
            with suppress(*_DAMAGED):
                profile["avatar"] = avatar
    elif name == "choices":
        with suppress(*_DAMAGED):
            if data["cubes"]["blocking"] == "sticky time":
                data["cubes"]["blocking"] = "hammers"
        with suppress(*_DAMAGED):
            del data["cubes"]["winner_stays"]
        with suppress(*_DAMAGED):
            _match_choices_to_format_3(data["match-game"])
    elif name == "records":
        data = {re.sub("^pair ", "show ", key): best for key, best in data.items()}
    return data


def _seats_to_format_3(game: Any) -> None:
    for player in filter(None, (*game["seats"], game["mc"])):
        player["id"] = player["avatar"]
        _rename(player, "guest", "sharer")
    if game["position"]["type"] == "match-game":
        for seat in game["position"]["state"]["options"]["seats"]:
            _rename(seat, "guest", "sharer")


def _cubes_to_format_3(state: Any) -> None:
    """A game with sticky time goes on from the same position, with two hammers each and any shield due."""
    state["options"]["hammers"] = state["options"]["hammers"] or [2, 2]
    state["options"]["own_steps"] = []
    _help_to_format_3(state)
    for match in (state["match"], *state["earlier"]):
        del match["house"]["little_ones"]
        if match["house"].pop("sticky_time"):
            match["house"]["hammers"] = [2, 2]
            match["shields"] = [_shield_due(match, seat) for seat in (0, 1)]
    if state["phase"] == "remix" and state["match"]["pushes"] < 60:  # sticky time had locked every slot
        state["phase"] = "pushing"


def _help_to_format_3(state: Any) -> None:
    """The helping hand keeps its step, which its hammers tell. The match in play keeps the hammers it has.

    Only the ladder limited hints, and there the person has the first seat.
    """
    options = state["options"]
    hammers, guided = options["hammers"], options.pop("guided")
    if guided is None:
        seat, step = int(hammers[1] > hammers[0]), {3: 1, 4: 2}.get(max(hammers), 0)
    else:  # with Secret sides, this was a little one's help
        seat, step = guided, 2 if options["secret_sides"] else 3
    options["helping_hand"] = {"seat": seat, "step": step}
    if step < 3:
        options["hammers"] = [2, 2]
    state["hints_taken"] = [0 if options.pop("hints") is None else state["hints_taken"], 0]


def _shield_due(match: Any, seat: int) -> list[int] | None:
    """Returns the first line, as this seat sees them, that has most alike, if that is enough for a shield."""
    side = [placed and placed["cube"][placed["front"] ^ seat] for placed in match["grid"]]
    rows = [list(range(start, start + 5))[:: -1 if seat else 1] for start in range(0, 25, 5)]
    diagonals = ([rows[n][n] for n in range(5)], [rows[n][4 - n] for n in range(5)])

    def alike(line: Sequence[int]) -> int:
        return max(Counter(side[slot] for slot in line).values())

    best = max((*rows, *zip(*rows, strict=True), *diagonals), key=alike)
    return sorted(best) if alike(best) >= (3 if match["pushes"] >= 15 else 4) else None


def _match_game_to_format_3(state: Any) -> None:
    state["options"]["medals_at"] = [8, 12, 16]
    for seat in state["options"]["seats"]:
        seat["taste"] = None  # each seat is told again when the game is continued
    if state["options"]["mode"] == "panel":
        _panel_to_format_3(state)
    for asked in _rounds(state):
        asked["watching"] = []
        asked["question"] |= {"picture": None, "placement": "beside"}
    for holder in filter(None, (state, state["unscored"])):
        _rename(holder, "round", "asking")
    state["history"] = []
    state["options"] |= {"rounds": ["think alike", "about you", "quick fire"], "lengths": [], "lamps": 3}
    if state["options"]["mode"] == "pair":
        _pair_to_show(state)


def _pair_to_show(state: Any) -> None:
    """Pair began with a show's 14 questions. A game that was past them goes on to The Big Match."""
    state["options"]["mode"] = "show"
    number = state["played"] + (state["phase"] not in ("scored", "over"))
    if number <= 14:
        return
    if state["phase"] in ("reveal", "settling") and [0, 1] in state["asking"]["groups"]:
        state["scores"][0] += {17: 30, 18: 20, 19: 10}.get(number, 5)
    state |= {"phase": "ready", "played": 14, "asking": None, "unscored": None, "winners": [], "streak": 0}


def _match_choices_to_format_3(choices: Any) -> None:
    """Three to five people were given teams unasked, so only singles shows that they chose."""
    if choices.get("mode_for_two") == "pair":
        choices["mode_for_two"] = "show"
    choices["mode_for_few"] = "singles" if choices.get("mode") == "singles" else "show"


def _panel_to_format_3(state: Any) -> None:
    """It keeps its points. An unscored question, which has eight tiles, gives way to a new one."""
    if state["phase"] not in ("scored", "over"):
        state["phase"] = "ready"
    for asked in _rounds(state):
        asked |= {"wall": asked["wall"][:4], "groups_before": None}


def _begun_at(key: str) -> int:
    """Formats 1 and 2 noted no time, but a game's key is the nanosecond at which it began, in hexadecimal."""
    return int(key, 16) // 10**9 if re.fullmatch("[0-9a-f]{16}", key) else 0


_STEPS: tuple[Callable[[str, Any], Any], ...] = (_to_format_2, _to_format_3)
FORMAT = len(_STEPS) + 1


def upgraded(name: str, data: Any, version: int) -> Any:
    for step in _STEPS[version - 1 :]:
        with suppress(*_DAMAGED):
            data = step(name, data)
    return data


def last_in_journal(journal: bytes) -> Any:
    """Format 1 kept each save in NAME.journal until it was on the disk. None if no line there is whole."""
    for line in reversed(journal.split(b"\n")):
        with suppress(ValueError, RecursionError, *_DAMAGED):  # cut short
            return msgspec.json.decode(line)["data"]
    return None
