"""Starting and serving the hall: workers, static files and proxies."""
