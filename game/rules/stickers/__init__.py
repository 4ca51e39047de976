"""The sticker album's rules: its pages, the sticker that a picture becomes, and what the pages earn."""
