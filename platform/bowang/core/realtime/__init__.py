"""What every WebSocket consumer shares."""
