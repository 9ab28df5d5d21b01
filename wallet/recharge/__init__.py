"""Buying beans, and undoing it. See docs/recharge.md."""
