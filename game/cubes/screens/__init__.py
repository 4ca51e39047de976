"""Top Trumps Match on screen."""
