import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.judge.lexicon import shelf_at
from game.rules.tables import MissingTable, Packed, packed, read_table

TEXT = st.text("ab é", max_size=5)


@given(st.dictionaries(TEXT, TEXT), st.text("ab é\t\n", max_size=10))
def test_a_packed_table_is_the_mapping_that_it_was_made_from(entries, asked):
    table = Packed(packed(entries), str)
    assert dict(table) == entries and len(table) == len(entries)
    assert (asked in table, table.get(asked)) == (asked in entries, entries.get(asked))


def test_a_key_cannot_span_two_entries():
    table = Packed(packed({"cats": 1, "cattle": 2}), int)
    assert "cats\t1\ncattle" not in table and table.get("cats\t1\ncattle") is None


def test_a_missing_table_says_how_to_make_it(tmp_path):
    with pytest.raises(MissingTable, match=r"python -m tools\.make_tables"):
        read_table(tmp_path / "counts.json")


def test_a_shelf_that_no_word_is_on_is_empty():
    assert shelf_at("k", 99) == shelf_at("ж", 2) == ([], [], [])
