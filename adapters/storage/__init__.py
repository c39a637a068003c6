"""The ledger and what is kept beside it, on SQLite or PostgreSQL."""
