"""The table at rest: the rack's two sides, the players' plates, the held cube and the cursor."""
