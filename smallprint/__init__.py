"""First-pass contract review."""
