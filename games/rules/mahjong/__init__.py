"""What the mahjong games share: tiles, sets, winning shapes and fan counting."""
