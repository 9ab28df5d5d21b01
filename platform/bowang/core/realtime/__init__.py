"""What every WebSocket consumer shares."""

__all__ = ["latency", "leases", "node", "push", "sockets", "throttle"]
