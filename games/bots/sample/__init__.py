"""The bots and coaches of the games in `games.rules.sample`."""
