"""The rules of The Match Game. The two functions here are the ones that docs/commands.md shows."""

from game.rules.match_game.scoring import chip_changes, team_points

__all__ = ["chip_changes", "team_points"]
