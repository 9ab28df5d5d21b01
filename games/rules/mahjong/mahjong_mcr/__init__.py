"""Mahjong by the Chinese competition rules (国标麻将)."""
