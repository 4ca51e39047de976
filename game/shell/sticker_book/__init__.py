"""The sticker album as a book to leaf through, with the players' records at the back."""
