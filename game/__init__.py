"""Couch Match: two matching games for children on a couch."""

__version__ = "1.0"
