"""The optional server for phones. It knows devices and what they are shown, and neither game."""
