"""Answers to pick from: a few that take one press each, or a wall of four boxes."""
