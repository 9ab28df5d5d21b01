"""Count the bytes that reach one seat's TCP socket in a hand of 国标."""

import asyncio
from statistics import mean

from bench.suites.capacity.halls import Hall
from bench.suites.capacity.people import Person
from bench.suites.capacity.web import Client


async def measure(hall: Hall, hands: int) -> dict[str, float]:
    """Hands differ in length, so this is their mean. Each has a new socket, with nothing to refer back to."""
    people = [Person(Client(hall.address(number), number), pace=0) for number in range(hands)]
    await asyncio.gather(*map(_play_a_hand, people))
    return {
        "kb_a_hand": mean(person.bytes_of_first_hand for person in people) / 1000,
        "states_a_hand": mean(len(person.seen_at) for person in people),
    }


async def _play_a_hand(person: Person) -> None:
    await person.client.enter_as_guest()
    table = (await person.client.call("POST", "practice/", game="mahjong-mcr"))["table"]
    person.client.hang_up()
    playing = asyncio.create_task(person.play(table))
    await person.until(person.finished, playing)
    playing.cancel()
