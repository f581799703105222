"""Training, accuracy and benchmarks."""
