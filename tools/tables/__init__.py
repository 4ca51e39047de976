"""Makes the word and emoji tables from the packages that the build depends on."""
