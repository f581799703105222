"""Deleting a contract for good."""

import hashlib

from data.warehouse.connection import Transaction, Warehouse
from data.warehouse.originals import original_path


def delete_contract(warehouse: Warehouse, contract_id: str) -> list[str]:
    """Remove every version, original, review and decision. Returns the paths that it was read from."""
    with warehouse.transaction() as db:
        documents = db.column("SELECT document_id FROM documents WHERE contract_id = ?", contract_id)
        reviews = db.column("SELECT review_id FROM reviews WHERE list_contains(?, document_id)", documents)
        files = db.rows("FROM files WHERE list_contains(?, document_id)", documents)
        digests = [{"digest": file_digest(row["path"], row["fingerprint"])} for row in files]
        db.insert("deleted_files", digests, replace=True)
        # Found by column, so that a table added later can't be forgotten.
        for key, ids in {
            "contract_id": [contract_id],
            "document_id": documents,
            "review_id": reviews,
        }.items():
            for table in _tables_with(db, key):
                db.execute(f"DELETE FROM {table} WHERE list_contains(?, {key})", ids)
        db.execute("DELETE FROM briefs WHERE brief_id NOT IN (SELECT brief_id FROM reviews)")
    for document_id in documents:
        original_path(warehouse, document_id).unlink(missing_ok=True)
    warehouse.rewrite()
    return [row["path"] for row in files]


def deleted_files(db: Transaction) -> set[str]:
    return set(db.column("SELECT digest FROM deleted_files"))


def file_digest(path: str, fingerprint: str) -> str:
    """Enough to know a deleted contract's file again, without keeping its name."""
    return hashlib.sha256(f"{path}\0{fingerprint}".encode()).hexdigest()


def _tables_with(db: Transaction, column: str) -> list[str]:
    return db.column(
        "SELECT table_name FROM duckdb_columns() SEMI JOIN duckdb_tables() USING (table_oid) "
        "WHERE column_name = ?",
        column,
    )
