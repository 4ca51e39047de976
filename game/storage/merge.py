"""Joins what two running copies have done to one stored file."""

import json
from typing import Any


def merged(before: Any, ours: Any, theirs: Any) -> Any:
    """`theirs` with this copy's changes since `before`. Entries are taken whole, and ours win a clash."""
    if theirs == before or type(theirs) is not type(ours):
        return ours
    if isinstance(ours, dict):
        return _entries(before if isinstance(before, dict) else {}, ours, theirs)
    if isinstance(ours, list):
        lists = (before if isinstance(before, list) else [], ours, theirs)
        return list(_entries(*({json.dumps(item): item for item in items} for items in lists)).values())
    return ours


def _entries(before: dict[str, Any], ours: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
    kept = {key: value for key, value in theirs.items() if key in ours or key not in before}
    return kept | {key: value for key, value in ours.items() if key not in before or before[key] != value}
