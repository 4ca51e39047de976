"""What happens on the table, as animation and sound."""
