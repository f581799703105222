"""Benchmarks of speed, scale and endurance: `python -m evaluation.benchmarks.NAME`."""
