"""Top Trumps Match: its registration, flow, computer players, stages and screens."""
