"""Couch Match: two matching games for children on a couch."""

__version__ = "0.1.0"
