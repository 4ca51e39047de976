"""Theme, text, menus and button prompts."""
