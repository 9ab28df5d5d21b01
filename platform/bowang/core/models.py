from django.db import models
from django.utils.translation import gettext_lazy as _


class Lease(models.Model):
    """A web node's sign of life."""

    node = models.CharField(max_length=32, primary_key=True)
    until = models.BigIntegerField()

    def __str__(self) -> str:
        return self.node


class Policy(models.Model):
    """What the operator can change while the hall runs. There is at most one row."""

    id = models.SmallIntegerField(primary_key=True, default=1, editable=False)
    match_bots = models.BooleanField(
        _("Bots fill quick matches"), default=True, help_text=_("Only at each game's lowest tier.")
    )
    house_daily_loss = models.PositiveIntegerField(_("Most that bots may lose in a day"), default=200_000)

    class Meta:
        verbose_name = verbose_name_plural = _("hall settings")
        constraints = [models.CheckConstraint(name="one_policy", condition=models.Q(id=1))]

    def __str__(self) -> str:
        return str(_("hall settings"))

    @classmethod
    def current(cls) -> "Policy":
        return cls.objects.first() or cls()
