"""The rules of Auction: one card each, and a sealed bid."""
