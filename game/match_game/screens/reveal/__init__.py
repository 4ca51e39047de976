"""Turning the boards, on any stage, and the players' last word on who matched."""
