"""The subcommands of `bowang`."""
