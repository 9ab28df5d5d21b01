"""What a private room adds to its table: a host, a score card, and a vote to dissolve. See docs/rooms.md."""
