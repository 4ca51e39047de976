"""Taking everybody's answers, on any stage: by tile, keyboard, picture or paper, together or in turns."""
