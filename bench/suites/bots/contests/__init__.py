"""One module for each family of games, with its `CONTESTS`."""
