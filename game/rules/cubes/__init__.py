"""The rules of Top Trumps Match. Characters are the numbers 0 to 14, and players are seats 0 and 1."""
