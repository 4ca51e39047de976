"""Who is playing, and on which pad."""
