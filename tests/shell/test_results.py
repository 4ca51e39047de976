"""What the voice says at the end of a game."""

from dataclasses import replace

from game.engine.wording import word
from game.match_game.flow import Mode
from game.shell.voice_lines import Call
from tests.support import cube_play, match_play


def test_a_computer_player_that_wins_at_the_cubes_is_named(rig):
    game, _ = cube_play.sit_down(rig, people=1)
    game.state = replace(game.state, scores=(0, 1))
    game.end()
    assert rig.said[-3:] == ["Bolt.", Call.WINNER, Call.WELL_PLAYED]


def test_computer_players_that_win_the_match_game_are_named(rig):
    match_play.seated_pads(rig, 1)
    game = match_play.start(rig, Mode.SINGLES, 6, question_limit=3, seconds=10)
    rig.until(lambda: rig.top.phase == "results", 300)
    names = [word(game.seats[seat].player.name) for seat in game.state.winners]
    assert 0 not in game.state.winners and rig.said[-2 - len(names) : -2] == names
