"""The Match Game on screen. `scene` drives the flow; each other module shows one part of the studio."""
