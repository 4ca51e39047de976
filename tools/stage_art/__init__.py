"""The art of the built-in stages, and the writer that cuts it into Tiled maps."""
