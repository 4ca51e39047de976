"""The Show: which rounds it has, how it stands, and the creature that it makes."""
