"""The ways to a table: practice, quick match and private rooms, and the pages around them."""
