"""The back-office's finance pages, and what the wallet adds to its other pages."""
