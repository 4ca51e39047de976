import pytest

from tools.measure_judge import Pair, fit, main, near_words, read_halves


@pytest.fixture
def pairs(tmp_path):
    path = tmp_path / "pairs.tsv"
    rows = [
        "slip\tjiraf\tgiraffe\t1",
        "slip\tzeebra\tzebra\t1",
        "apart\tcat\tbat\t0",
        "apart\tsofa\tcouch\t0",
    ]
    path.write_text("\n".join(["kind\ta\tb\tmatch", *rows]), encoding="utf-8")
    return path


def test_the_halves_share_no_pair_and_never_change(pairs):
    halves = read_halves(pairs)
    assert len({*halves["tune"], *halves["confirm"]}) == 4
    assert len(halves["tune"]) == 2
    assert halves == read_halves(pairs)


def test_it_reports_each_kind(pairs, capsys):
    main([str(pairs)])
    lines = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert {(words[1], words[-2]) for words in lines} == {("slip", "100.0%"), ("apart", "0.0%")}


def test_near_words_are_other_words_than_the_one_meant():
    found = near_words([Pair("slip", "zebre", "zebra", True)])
    assert found
    assert not any(pair.match or pair.a != "zebre" or pair.b == "zebra" for pair in found)


def test_fitting_learns_that_sounding_wrong_costs():
    assert fit([Pair("slip", "fone", "phone", True), Pair("slip", "kase", "case", True)]).sound_edits > 0


def test_a_bad_file_is_named_with_its_fault(pairs, capsys):
    pairs.write_text("kind\ta\tb\tmatch\nslip\tjiraf\n", encoding="utf-8")
    with pytest.raises(SystemExit):
        main([str(pairs)])
    assert "pairs.tsv: line 2 needs" in capsys.readouterr().err
