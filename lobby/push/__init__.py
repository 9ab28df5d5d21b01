"""Web Push: notifications on a phone that is not showing the hall, for players who ask for them."""

__all__ = ["models"]
