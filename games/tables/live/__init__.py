"""Tables in a web process: the WebSocket consumer, the live table and chat."""
