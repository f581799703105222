"""Rebuilding the weights in `data/weights`."""
