"""What the bots of the four-seat mahjongs share: they steer towards a few target hands."""
