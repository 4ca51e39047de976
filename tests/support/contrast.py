"""How well white words stand out, as WCAG measures it."""


def contrast_with_white(colour):
    red, green, blue = (
        (c / 255 / 12.92 if c < 11 else ((c / 255 + 0.055) / 1.055) ** 2.4) for c in colour[:3]
    )
    return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)
