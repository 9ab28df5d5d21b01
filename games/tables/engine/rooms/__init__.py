"""The parts of the room format: its card, its members, absences and pauses."""
