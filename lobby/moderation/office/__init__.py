"""The back-office's pages of reports, and the sanctions on a player's page."""
