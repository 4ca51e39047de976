"""Holds a workbook to the limits before it is read, since a small file can unfold into gigabytes."""

import io
import re
import zipfile

import xlrd

from game.match_game.decks.deck import MOST_BYTES, Fault, too_big, too_many_questions
from game.match_game.decks.files import refuse_other_zips
from game.match_game.decks.rows import MOST_ROWS, Remarks

MOST_AREA = 3_000_000  # cells, empty ones included: the library keeps a place for each

_FILLED = re.compile(rb'<(?:\w+:)?c [^<>]*?\br="([A-Z]{1,3})(\d{1,9})"[^<>]*(?<!/)>(?!</)')
_SHARED = re.compile(rb't="s"[^<>]*><(?:\w+:)?v>(\d{1,9})<')
# The library gives these as empty cells.
_LOST = re.compile(
    rb'<c r="([A-Z]+\d+)"(?:[^<>]* t="e"'
    rb'|(?![^<>]*t="str")[^<>]*><f[^<>]*>(?:[^<]*</f>)?(?:<v ?/>|<v></v>)?</c>)'
)
_NUMBER_FORMAT = re.compile(rb'numFmtId="(?!0"|49")')  # but for General and Text
_ODS_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)(?=[\s/>])([^<>]*)>")
_REPEATED = re.compile(rb"""-repeated=["'](\d{1,12})""")


def too_wide() -> Fault:
    return Fault(
        None, f"its cells are spread over more than {MOST_AREA:,} places, so delete any far from the rest"
    )


def check_old_workbook(content: bytes) -> None:
    """This library, unlike the one that reads, keeps no place for an empty cell."""
    with xlrd.open_workbook(
        file_contents=content, logfile=io.StringIO(), ragged_rows=True, ignore_workbook_corruption=True
    ) as book:
        if sum(sheet.nrows * sheet.ncols for sheet in book) > MOST_AREA:
            raise too_wide()


def check_archive(content: bytes, remarks: Remarks) -> bool:
    """Returns False if it is sure that no number has a format."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        refuse_other_zips(archive.namelist())
        if sum(part.file_size for part in archive.infolist()) > MOST_BYTES:
            raise too_big(" once unzipped")
        # zipfile raises for a part that is larger than it declares.
        parts = {name: archive.read(name) for name in archive.namelist()}
    if "content.xml" in parts:
        _check_open_document(parts["content.xml"])
        return True
    shared = b"".join(xml for name, xml in parts.items() if name.lower().endswith("sharedstrings.xml"))
    sizes = dict(enumerate(map(len, re.split(rb"</(?:\w+:)?si>", shared))))
    sheets = [xml for xml in parts.values() if b"sheetData" in xml]
    if sum(map(_area, sheets)) > MOST_AREA:
        raise too_wide()
    if sum(sizes.get(int(place), 0) for xml in sheets for place in _SHARED.findall(xml)) > 10 * MOST_BYTES:
        raise too_big(" once unzipped")
    if lost := [cell.decode() for xml in sheets for cell in _LOST.findall(xml)]:
        more = f", and so are {len(lost) - 1:,} more" if len(lost) > 1 else ""
        remarks.note(f"Cell {lost[0]} shows an error or has a formula with no result, and is left out{more}")
    return bool(_NUMBER_FORMAT.search(parts.get("xl/styles.xml", b"").split(b"cellStyleXfs>")[-1]))


def _area(xml: bytes) -> int:
    cells = _FILLED.findall(xml)
    rows = {int(row) for _, row in cells}
    if len(rows) > MOST_ROWS:
        raise too_many_questions()
    columns = {
        sum((letter - ord("@")) * 26**place for place, letter in enumerate(reversed(letters)))
        for letters in {letters for letters, _ in cells}
    }
    return (max(rows) - min(rows) + 1) * (max(columns) - min(columns) + 1) if cells else 0


def _check_open_document(xml: bytes) -> None:
    """Here one row or cell can say that it is repeated a million times."""
    earlier = area = rows = columns = widest = times = size = 0
    tags = list(_ODS_TAG.finditer(xml))
    for tag, end in zip(tags, [*(tag.start() for tag in tags[1:]), len(xml)], strict=False):
        repeats = int(repeated[1]) if (repeated := _REPEATED.search(tag[2])) else 1
        if tag[1] == b"table":
            earlier, area, rows, widest = earlier + area, 0, 0, 0
        elif tag[1] == b"table-row":
            rows, columns, times = rows + repeats, 0, repeats
        else:
            columns += repeats
            if b"value" in tag[2]:
                widest = max(widest, columns)
                area, size = rows * widest, size + (end - tag.end()) * repeats * times
    if earlier + area > MOST_AREA:
        raise too_wide()
    if size > 10 * MOST_BYTES:
        raise too_big(" once unzipped")
