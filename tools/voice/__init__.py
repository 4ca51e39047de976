"""Recording the host's lines, and checking them."""
