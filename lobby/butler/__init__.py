"""The butler (私人管家). See docs/playing/butler.md."""
