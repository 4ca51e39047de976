"""The Pair and Panel games on screen, in which every pick is one press."""
