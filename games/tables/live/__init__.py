"""Tables in a web process: the WebSocket consumer, the live table and chat."""

__all__ = ["chat", "client_frames", "consumer", "phrases"]
