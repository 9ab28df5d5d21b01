"""Players: guests, registered accounts, and how they prove who they are."""
