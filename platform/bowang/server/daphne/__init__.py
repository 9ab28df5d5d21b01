"""Everything that touches the internals of Daphne, Twisted or Autobahn."""
