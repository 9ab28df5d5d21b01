"""Rules, bots and the live tables that host them."""
