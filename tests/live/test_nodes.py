"""Two web nodes and a worker on PostgreSQL and Redis."""

import psycopg
import pytest

from tests.support.hall import assert_paid_once, deal, like_the_bot, play
from tests.support.servers import postgresql, redis_server


@pytest.fixture
def nodes(new_hall):
    with postgresql() as database, redis_server() as redis:
        shared = {"DATABASE_URL": database, "REDIS_URL": redis}
        started = [new_hall(**shared).start(), new_hall(**shared).start(), new_hall(**shared).start_worker()]
        yield started
        for each in started:
            each.kill()
            assert "Traceback" not in each.output


def test_a_hand_is_played_across_nodes_and_survives_the_loss_of_one(nodes):
    first, second, _worker = nodes
    stayer, mover = first.matched_pair(second)
    deal(stayer, mover)
    stayer.until(lambda state: state["view"]["phase"] != "flowers")
    second.kill()
    assert stayer.until(lambda state: state["seats"][1 - state["seat"]]["away"])

    mover.hall = first
    play(stayer, mover.sit(), choose=like_the_bot)
    assert_paid_once(stayer, mover)
    with (
        psycopg.connect(first.environment["DATABASE_URL"]) as database,
        pytest.raises(psycopg.IntegrityError),
    ):
        database.execute("DELETE FROM wallet_entry")


def test_two_hundred_sockets_stay_within_the_connection_pool(nodes):
    client, _other = nodes[0].matched_pair()
    sockets = [client.sit().socket for _ in range(200)]
    with psycopg.connect(nodes[0].environment["DATABASE_URL"], autocommit=True) as database:
        count = "SELECT count(*) FROM pg_stat_activity WHERE backend_type = 'client backend'"
        while_open = database.execute(count).fetchone()[0]
        for socket in sockets:
            socket.close()
        assert max(while_open, database.execute(count).fetchone()[0]) <= 16 * len(nodes) + 1
    assert client.sit().state
