"""The cube game's pictures that are composed pixel by pixel. No other part of it touches a surface."""
