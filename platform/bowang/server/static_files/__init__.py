"""Static files: collected under a hashed name at start-up, and served by ServeStatic.

One hash names the whole tree, as in `/static/1f0c9a77b3de/kit/dom.js`. Every relative address in a script or
a style sheet, computed ones too, is then hashed without being rewritten, and a page never mixes two releases.
"""

__all__ = ["collecting", "middleware"]
