"""What the question editor does, with no display."""
