from django.db import models


class Sighting(models.Model):
    """An order or refund of the hall's that was in a provider's bill.

    One that was paid before midnight and credited after it is then not missed in the next day's bill.
    """

    number = models.CharField(max_length=160, unique=True)
    refund = models.CharField(max_length=128, blank=True, help_text="A refund's number in the bill.")
    day = models.DateField()

    def __str__(self) -> str:
        return self.number
