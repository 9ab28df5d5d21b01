"""The back-office's shell: its gate, base classes, sidebar, opening page, hall settings and audit log.

It imports no feature. Each feature keeps its pages in an `office` module or package of its own, which
`bowang.admin` imports at start-up, and which registers with the modules here.
"""
