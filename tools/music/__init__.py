"""The composer and the band behind make_music.py."""
