"""What the mahjong games share: tiles, winning shapes, fan counting, and the course of a hand."""
