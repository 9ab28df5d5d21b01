from celery import current_app
from django.conf import settings

from games.tables.models import HandRecord, Recording
from lobby.ratings.models import Standing
from tests.support.races import at_once
from wallet import ledger


def test_each_periodic_task_run_twice_at_once_has_one_effect(drive, clock, with_auction):
    table = drive(game="auction")
    before = [ledger.balance(user.pk).free for user in table.users]
    beans = table.deal().play_out()["beans"]
    assert any(beans)
    assert HandRecord.objects.get().status == HandRecord.Status.UNSETTLED
    clock.advance(2)

    current_app.loader.import_default_modules()
    for name in settings.CELERY_BEAT_SCHEDULE:
        assert at_once(*[current_app.tasks[name].run] * 2) == [None, None], name

    paid = [(free + won, 0) for free, won in zip(before, beans, strict=True)]
    assert [ledger.balance(user.pk) for user in table.users] == paid
    assert [each.hands for each in Standing.objects.all()] == [1, 1]
    assert Recording.objects.get().waiting_since is None
