"""The parts of scripts/record_voices.py."""
