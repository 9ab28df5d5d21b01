"""A table as a pure state machine, with no database, clock or socket."""
