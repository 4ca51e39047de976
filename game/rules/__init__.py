"""The rules of both games: values in, values out."""
