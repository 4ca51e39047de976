"""What each phone shows in The Match Game."""
