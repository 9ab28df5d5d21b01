"""The subcommands that need Django, one a module."""
