"""What the bots of climbing games share. A game supplies a `Position`."""
