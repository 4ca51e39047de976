"""The parts of the benchmark of the Pair and Panel games."""
