"""What is kept in the per-user folder."""
