"""Effects, music and the voice."""
