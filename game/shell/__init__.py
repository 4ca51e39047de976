"""What every game shares on screen. It knows games only by their registrations."""
