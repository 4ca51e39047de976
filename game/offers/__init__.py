"""What a screen says can be done, and the focus and the phone's page that are made from that."""
