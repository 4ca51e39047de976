"""Decks, stages and pictures, read into typed values."""
