"""The screens. They draw and animate; every rule lives below them."""
