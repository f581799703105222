"""Prefect flows, and the wrapper that makes an agent a retryable, validated, stored task."""
