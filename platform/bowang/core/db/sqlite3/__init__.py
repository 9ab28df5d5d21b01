"""The hall's SQLite backend, which the settings name as the database's ENGINE."""
