"""Makes the word and emoji tables in this checkout, unless they are up to date.

python -m tools.make_tables
"""

import sys

from tools.tables.files import STAMP, stamp, up_to_date


def make_tables() -> None:
    # Imported here, so that tables which are up to date need none of the packages they came from.
    from tools.tables import completions, judge, pictures

    STAMP.unlink(missing_ok=True)
    judge.make()
    pictures.make()
    completions.make()  # reads the other two
    STAMP.write_text(stamp(), "ascii")


def main() -> None:
    if up_to_date():
        return
    try:
        make_tables()
    except ModuleNotFoundError as error:
        sys.exit(f'Making the tables needs {error.name}: pip install -c constraints.txt -e ".[tables]"')
    print("Made the word and emoji tables.", file=sys.stderr)


if __name__ == "__main__":
    main()
