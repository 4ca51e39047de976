"""What every part of the game's picture shares: the host, the clock, the signs and the players."""
