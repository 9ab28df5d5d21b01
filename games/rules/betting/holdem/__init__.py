"""No-limit Texas Hold'em (德州扑克)."""
