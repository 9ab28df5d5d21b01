"""Load every feature's tasks, for Celery. Each is safe to run twice, even at once."""

from lobby import features

features.load("tasks")
