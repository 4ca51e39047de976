"""What passes between the phones and the screens."""
