"""Niu Niu (斗牛), with a banker or all against all."""
