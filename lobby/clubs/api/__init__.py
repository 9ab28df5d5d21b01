"""The API routes under `clubs/`."""
