"""Load every feature's models, for Django. Import a model from its own feature."""

from lobby import features

features.load("models")
