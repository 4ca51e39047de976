"""A game in play: the scene, and the turns of people and of the computer."""
