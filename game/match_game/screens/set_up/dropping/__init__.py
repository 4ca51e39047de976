"""A dropped file on its way to becoming a deck: its turn, its preview and its columns."""
