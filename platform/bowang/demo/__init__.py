"""`bowang demo`: a hall with a past, apart from the real one."""
