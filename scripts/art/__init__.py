"""The pictures that draw_art.py saves."""
