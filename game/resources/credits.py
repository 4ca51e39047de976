"""Who made what, read from the table in CREDITS.md, with the licence texts that it links to."""

import re
from dataclasses import dataclass
from pathlib import Path

from game.paths import CREDITS

_LINK = re.compile(r"\[([^]]+)\]\(([^)]+)\)")


@dataclass(frozen=True)
class Credit:
    what: str
    by: str
    licence: str
    files: tuple[Path, ...]

    def text(self) -> str:
        return "\n\n".join(file.read_text(encoding="utf-8") for file in self.files)


def all_credits() -> list[Credit]:
    rows = [line for line in CREDITS.read_text(encoding="utf-8").splitlines() if line.startswith("| ")]
    return [_credit(*(cell.strip() for cell in row.strip("|").split("|"))) for row in rows[1:]]


def _credit(what: str, by: str, links: str) -> Credit:
    found = _LINK.findall(links)
    licence = ", ".join(name for name, _ in found if not name.startswith("("))
    return Credit(what, by, licence, tuple(CREDITS.parent / file for _, file in found))
