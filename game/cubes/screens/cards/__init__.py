"""A tournament's secret cards: choosing them, and peeking at them."""
