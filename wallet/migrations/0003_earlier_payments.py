"""Fill in the new fields for orders and breaks that are already stored."""

from datetime import timedelta

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import F

from bowang.core import clock


def fill(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    database = editor.connection.alias
    orders = apps.get_model("wallet", "Order").objects.using(database)
    orders.filter(paid_at__isnull=False).update(credited_at=F("paid_at"))
    unpaid = orders.filter(channel="offline", status__in=["pending", "expired"])
    unpaid.exclude(payer_note="").update(is_claimed=True)
    # Polling gave up on a delayed card payment after a day.
    ended = orders.filter(channel="stripe", status__in=["expired", "cancelled"], due_at=None)
    ended.filter(created_at__gt=clock.now() - timedelta(days=60)).update(due_at=F("expires_at"))
    # When a break began was not kept. No order is older than the declaration.
    payers = apps.get_model("wallet", "Payer").objects.using(database)
    payers.filter(excluded_until__isnull=False).update(excluded_since=F("declared_adult_at"))


class Migration(migrations.Migration):
    dependencies = [("wallet", "0002_payments")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
