"""The servers that `smallprint up` runs: Prefect, its worker, the HTTP API and the dashboard."""
