"""The Show's stage, for its three rounds and two to six people."""
