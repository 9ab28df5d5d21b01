"""What the four-seat mahjongs share: turns, claim windows, payments and views."""
