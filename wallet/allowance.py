"""Work out how many beans staff may still create alone today, as adjustments and top-up codes together."""

from datetime import timedelta

from django.db.models import Count, QuerySet, Sum
from django.db.models.functions import Abs

from accounts.models import User
from bowang.core import clock
from bowang.core.models import Policy
from wallet import second_person
from wallet.models import Adjustment, Code, CodeBatch

_WINDOW = timedelta(days=1)


def left_to_staff(staff: User) -> int:
    """Hold the mint's lock, so that two at once cannot both slip under the threshold."""
    accounts = second_person.accounts_of(staff)
    batches = _batches().filter(issued_by__in=accounts).annotate(used=Count("codes__order"))
    # Of a batch that was withdrawn, the codes that were redeemed first still count.
    issued = sum(
        each.beans * (each.count if each.status == CodeBatch.Status.ISSUED else each.used) for each in batches
    )
    return second_person.threshold(staff, "adjust_alone") - issued - _adjusted(asked_by__in=accounts)


def left_to_player(player: User) -> int:
    """Splitting a gift among several members of staff does not help either."""
    redeemed = Code.objects.filter(batch__in=_batches(), order__user=player)
    beans: int = redeemed.aggregate(beans=Sum("batch__beans", default=0))["beans"]
    return Policy.current().adjust_alone - beans - _adjusted(user=player)


def counts(batch: CodeBatch) -> bool:
    return _batches().filter(pk=batch.pk).exists()


def _batches() -> QuerySet[CodeBatch]:
    return CodeBatch.objects.filter(approved_by=None, created_at__gt=clock.now() - _WINDOW)


def _adjusted(**whose: object) -> int:
    unseconded = Adjustment.objects.filter(
        status=Adjustment.Status.DONE, approved_by=None, created_at__gt=clock.now() - _WINDOW, **whose
    )
    return int(unseconded.aggregate(beans=Sum(Abs("beans"), default=0))["beans"])
