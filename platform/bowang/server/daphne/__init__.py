"""Everything that touches the internals of Daphne, Twisted or Autobahn."""

__all__ = ["serving"]
