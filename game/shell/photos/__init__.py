"""The family's photographs: adding, framing, naming and removing them."""
