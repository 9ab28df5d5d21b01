"""Rules, bots and the live tables that host them.

Only `games.rules.contract` and `games.rules.chance` are public; the rest may change in any release.
See docs/compatibility.md.
"""
