from django.db import models


class Lease(models.Model):
    """A web node's sign of life."""

    node = models.CharField(max_length=32, primary_key=True)
    until = models.BigIntegerField()

    def __str__(self) -> str:
        return self.node
