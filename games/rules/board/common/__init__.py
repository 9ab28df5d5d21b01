"""What board games share: clocks, colours, resigning, and asking for a draw or a take-back."""
