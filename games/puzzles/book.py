"""A solution as a book: every position that right moves can reach, with a verdict on each move there.

The generators write books, so that judging an answer is a look-up. In a data file `|` separates positions
and a space separates moves. A move is `move` if it wins at once, `move,reply,position` if it keeps the win,
and `move,reply` if that reply refutes it. The main line's move comes first.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from math import log2
from typing import NamedTuple, TypeVar

Position = TypeVar("Position", bound=Hashable)


class Branch(NamedTuple):
    move: str
    reply: str | None = None
    node: int | None = None

    @property
    def is_right(self) -> bool:
        return self.reply is None or self.node is not None


Node = list[Branch]
Book = list[Node]


def build(
    start: Position, judge: Callable[[Position], Iterable[tuple[str, str | None, Position | None]]], most: int
) -> tuple[Book, list[Position]] | None:
    """The book and its positions, or None if there are more than `most`.

    `judge` gives each move with the best reply, if there is any, and where that leads if the move is right.
    """
    positions, book = [start], Book()
    for position in positions:
        node = []
        for move, reply, after in judge(position):
            if after is not None and after not in positions:
                positions.append(after)
            node.append(Branch(move, reply, None if after is None else positions.index(after)))
        if len(positions) > most:
            return None
        book.append(sorted(node, key=lambda branch: (not branch.is_right, branch.reply is not None)))
    return book, positions


def written(book: Book) -> str:
    def entry(branch: Branch) -> str:
        return ",".join(str(part) for part in branch if part is not None)

    return "|".join(" ".join(map(entry, node)) for node in book)


def read(solution: str) -> Book:
    def branch(move: str, reply: str | None = None, node: str | None = None) -> Branch:
        return Branch(move, reply, None if node is None else int(node))

    return [[branch(*entry.split(",")) for entry in node.split()] for node in solution.split("|")]


def main_line(book: Book) -> Iterator[Node]:
    at: int | None = 0
    while at is not None:
        yield book[at]
        at = book[at][0].node


def right_moves(node: Node) -> list[str]:
    return [branch.move for branch in node if branch.is_right]


def surprise(book: Book) -> float:
    """In bits: how unlikely it is that guesses among the book's moves are right all along the main line."""
    return round(sum(log2(len(node) / len(right_moves(node))) for node in main_line(book)), 3)
