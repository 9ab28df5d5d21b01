"""The games on offer: looking one up, searching, favourites and the rules pages."""

__all__ = ["favourites", "game_search", "links", "remarks", "services"]
