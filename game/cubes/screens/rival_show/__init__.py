"""What a rival adds to a match: the introduction, the sign, the reactions and the last one's ending."""
