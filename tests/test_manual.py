import doctest
from pathlib import Path


def test_the_examples_in_the_manual_run():
    result = doctest.testfile(str(Path(__file__).parents[1] / "docs" / "commands.md"), module_relative=False)
    assert result.attempted and not result.failed
