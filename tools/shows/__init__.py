"""The parts of the benchmark of the Show and Panel."""
