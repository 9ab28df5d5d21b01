"""Buying beans, and undoing it. See docs/operating/recharge.md."""
