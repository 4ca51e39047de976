"""What goes into the executable, and what it is checked against."""
