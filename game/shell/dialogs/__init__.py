"""Questions and notices over another screen."""
