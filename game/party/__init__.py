"""Players, their seats and what is remembered of them. No pygame."""
