import pytest

from data.errors import StorageError
from data.warehouse import connection


def test_migrations_are_numbered_without_gaps():
    numbers = [int(path.name[:3]) for path in connection.MIGRATIONS]
    assert numbers == list(range(1, len(numbers) + 1))


@pytest.mark.parametrize("applied", range(1, len(connection.MIGRATIONS)))
def test_an_older_warehouse_is_upgraded_and_keeps_its_rows(query, monkeypatch, applied):
    with monkeypatch.context() as older:
        older.setattr(connection, "MIGRATIONS", connection.MIGRATIONS[:applied])
        query("INSERT INTO contracts (contract_id, name, added_at) VALUES ('c', 'lease.pdf', now())")
    assert query("SELECT name FROM contracts") == [("lease.pdf",)]
    assert query("SELECT count() FROM migrations") == [(len(connection.MIGRATIONS),)]


def test_a_newer_warehouse_is_left_alone(query):
    query("INSERT INTO migrations VALUES ('999_future', now())")
    with pytest.raises(StorageError, match="newer smallprint"):
        query("FROM contracts")


def test_an_error_rolls_the_transaction_back(warehouse, query):
    with pytest.raises(ZeroDivisionError), warehouse.transaction() as db:
        db.insert("deleted_files", [{"digest": "a"}])
        raise ZeroDivisionError
    assert query("FROM deleted_files") == []
