"""What every app may use: the database layer, HTTP and WebSocket helpers, jobs, errors and the clock."""
