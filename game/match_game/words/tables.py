"""Where the tables of words and pictures are. `tools/make_tables.py` writes them."""

from pathlib import Path

TABLES = Path(__file__).with_name("_tables")
