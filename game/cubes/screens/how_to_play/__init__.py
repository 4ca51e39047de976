"""The pages of rules, and their diagrams."""
