"""A Great Expectations suite for each stage: `suites.yaml` states them, over the tables of `frames`."""
