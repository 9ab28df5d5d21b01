"""What the bots of every mahjong share. A game describes itself to them with a `Variant`."""
