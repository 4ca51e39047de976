"""Splits a text file into rows and cells, having found what separates them."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from game.match_game.decks.commas import sentences
from game.match_game.decks.deck import MOST_QUESTIONS, too_many_questions
from game.match_game.decks.headings import is_named_header
from game.match_game.decks.rows import MOST_ROWS, TOP_ROWS, Remarks, Row, filled_rows
from game.match_game.decks.shapes import asks, most
from game.match_game.decks.wording import is_comment, tidy

# The first is what Windows makes of line ends that were already its own.
_LINE_END = re.compile("\r\r\n|\r\n?|[\x85\u2028\u2029]")
_SEPARATORS = "\t;,|"  # the less likely one is in a sentence, the sooner it is believed
_NO_SEPARATOR = "\ud800"  # no decoded text holds half of a pair
_DECLARED = re.compile(r'\ufeff* *"?sep ?=(\\t|[^\n])"?[ ,;\t]*(?:\n|\Z)', re.IGNORECASE)
_IN_QUOTES = r'"((?:[^"]++|"")*+)"'
_QUOTED_CELL = re.compile(
    rf"(?<![^\n,;\t|])[ \xa0]*+(?:{_IN_QUOTES}|“[^“”\n]*+”)(?=[ \xa0]*+(?:[\n,;\t|]|\Z))"
)
_FILLED_LINE = re.compile(r'[^\s,;"][^\n]*')
# A separator as a program writes it, with no space after. A tab beside a comma is only a stray space.
_TIGHT = {
    "\t": re.compile(r"[^\s,;] *\t[\t ]*[^\s,;]"),
    ";": re.compile(r";(?!\s)"),
    ",": re.compile(r"(?<!\d),(?!\s)|,(?![\s\d])"),
    "|": re.compile(r"\|.*\|"),
}


def text_rows(text: str, csv: bool, remarks: Remarks) -> list[Row]:
    """`csv` says that the file's name promises commas."""
    text = _LINE_END.sub("\n", text)
    if declared := _DECLARED.match(text):
        # A spreadsheet hides this line, so it has no number.
        text = text[declared.end() :]
    lines = _masked_lines(text)
    separator = declared[1].replace("\\t", "\t") if declared else _separator(lines)
    spans: dict[int, int] | None = {}
    if not declared and separator in ",;":
        place = _header_at(lines, separator)
        headed = place is not None and separator in lines[place][1]
        body = _below_titles(lines, separator) if place is None else lines[place + 1 :]
        spans = sentences(body, separator, csv, headed, remarks)
    if (spans is None or separator == _NO_SEPARATOR) and most("  " in line.strip() for _, line in lines):
        remarks.guess("Wide gaps are read as spaces, and not as the start of an answer")
    return filled_rows(_records(text, _NO_SEPARATOR if spans is None else separator, spans or {}, remarks))


def _masked_lines(text: str) -> list[tuple[int, str]]:
    """The numbered rows that say something, with no separator or line break left inside a quoted cell."""
    if '"' in text or "“" in text:
        text = _QUOTED_CELL.sub(lambda cell: '"' + re.sub(r'[\n,;\t|"“”]', " ", cell[0]).strip() + '"', text)
    lines, row, counted = [], 1, 0
    for filled in _FILLED_LINE.finditer(text):
        row += text.count("\n", counted, filled.start())
        counted = filled.start()
        line = text[text.rfind("\n", 0, counted) + 1 : filled.end()]
        if not is_comment(line.lstrip('" \ufeff')):
            lines.append((row, line))
            if len(lines) > MOST_ROWS:
                raise too_many_questions()
    # Counted now, as reading so many would take seconds.
    if any(asks(line) for _, line in lines[:-MOST_QUESTIONS]):
        raise too_many_questions()
    return lines


def _header_at(lines: Sequence[tuple[int, str]], separator: str) -> int | None:
    """The place of the fullest header among the top lines."""
    widths = {}
    for place, (_, line) in enumerate(lines[:TOP_ROWS]):
        cells = {
            column: tidy(cell).strip('"') for column, cell in enumerate(line[:2000].split(separator)[:12])
        }
        if is_named_header({column: cell for column, cell in cells.items() if cell}):
            widths[place] = len(cells)
    return max(widths, key=widths.__getitem__, default=None)


def _separator(lines: Sequence[tuple[int, str]]) -> str:
    for separator in _SEPARATORS:
        headed = _header_at(lines, separator)
        if headed is not None and separator in lines[headed][1].strip():
            return separator

    def evidence(separator: str) -> int:
        holding = [line for _, line in lines if separator in line]
        tight = sum(1 for line in holding if _TIGHT[separator].search(line))
        return len(holding) + tight if separator in ",;" else 2 * tight

    scores = {separator: evidence(separator) for separator in _SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    if best == ";" and scores[";"] == scores[","] > 0:
        # Both are in every row, so it is the one that ends the question.
        found = (re.search(r"[,;](?!\s)", line) for _, line in lines)
        best = next((mark[0] for mark in found if mark), best)
    # Nobody types a tab inside a sentence, so one outweighs any number of commas that have spaces.
    if scores["\t"] and best in ",;" and not any(_TIGHT[best].search(line) for _, line in lines):
        return "\t"
    return best if scores[best] else _NO_SEPARATOR


def _below_titles(lines: Sequence[tuple[int, str]], separator: str) -> Sequence[tuple[int, str]]:
    """A comma in a title ("Quiz, with Gran") says nothing of the rows below."""
    titled = len(lines) > 1 and not asks(lines[0][1].split(separator)[0])
    titled = titled and not asks(lines[0][1]) and not _TIGHT[separator].search(lines[0][1])
    return lines[1:] if titled and asks(lines[1][1].split(separator)[0]) else lines


@cache
def _cell_pattern(separator: str) -> re.Pattern[str]:
    mark = re.escape(separator)
    space = rf"[^\S\n{mark}]*+"
    curly = r"“(?=[^”\n]*[,;])([^“”\n]*+)”"
    return re.compile(rf"(?:{space}(?:{_IN_QUOTES}|{curly}){space}|([^\n{mark}]*+))({mark}|\n|\Z)")


def _records(
    text: str, separator: str, spans: dict[int, int], remarks: Remarks
) -> Iterator[tuple[int, Iterator[tuple[int, str]]]]:
    # The csv module either refuses or drops the quotation marks that people type: "Hello" in French.
    at, row = 0, 1
    while filled := _FILLED_LINE.search(text, at):
        row += text.count("\n", at, filled.start())
        start = max(at, text.rfind("\n", at, filled.start()) + 1)
        line = text[start : filled.end()]
        if is_comment(line.lstrip()) or not ('"' in line or "“" in line):
            cells, at = line.split(separator), filled.end() + 1
        elif record := _quoted_record(text, start, separator):
            cells, at = record
        else:
            remarks.fault(row, "a quotation mark is opened and not closed at the end of its cell")
            cells, at = [], filled.end() + 1
        if cells and (span := spans.get(row)):
            cells = [separator.join(cells[:span]).rstrip(f"{separator} "), *cells[span:]]
        yield row, enumerate(cells)
        row += 1


def _quoted_record(text: str, start: int, separator: str) -> tuple[list[str], int] | None:
    """The cells of the row that starts here, and where the next row starts. None if one is left open."""
    cells = []
    for cell in _cell_pattern(separator).finditer(text, start):
        straight, curly, bare, end = cell.groups()
        if bare and bare.lstrip().startswith('"') and bare.count('"') % 2 and bare[:2] != '" ':
            return None
        cells.append(straight.replace('""', '"') if straight else curly or bare or "")
        if end != separator:
            return cells, cell.end()
    return cells, len(text)
