"""What children should not meet. It is all behind one hold."""
