"""The DuckDB warehouse. `Warehouse` opens it; each other module holds the queries of one topic."""

from data.warehouse.connection import Row, Transaction, Warehouse, now

__all__ = ["Row", "Transaction", "Warehouse", "now"]
