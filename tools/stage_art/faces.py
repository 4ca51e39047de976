"""The fifteen light colours behind a stage's characters."""

SKY, PINK, LEAF, LEMON, BLUE = "#b0e2ff", "#ffbedc", "#bef5aa", "#ffec8c", "#a0beff"
CREAM, PEACH, AQUA, LILAC, CORAL = "#fffcf0", "#ffc88c", "#8cf0de", "#e6d6ff", "#ffa8a0"
LIME, GREEN, VIOLET, ORCHID, SAND = "#e4f678", "#8cdea0", "#b89cf5", "#f0b4fa", "#f4e0c4"
