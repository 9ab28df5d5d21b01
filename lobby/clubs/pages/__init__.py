"""A club's pages. Each view fetches a membership, and calls the same services as the API."""
