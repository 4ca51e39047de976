"""The remembered players, to rename, merge or remove."""
