"""The back-office's pages about players and staff. Other features add to a player's page."""
