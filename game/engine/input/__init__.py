"""From SDL's events to the actions of a device."""
