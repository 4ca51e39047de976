"""The stage of The Big Match: a darkened studio, two players in spotlights, and the lamps and hearts."""
