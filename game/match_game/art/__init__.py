"""The pictures of The Match Game that are made pixel by pixel. Callers must not draw on what they get."""
