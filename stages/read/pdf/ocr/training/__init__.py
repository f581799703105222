"""Trains the quick reader. Nothing here runs in a review."""
