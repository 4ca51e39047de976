"""The synthesiser behind make_sounds.py."""
