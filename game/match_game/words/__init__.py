"""The words that are offered to a writer, and the pictures that go with words."""
