from django.db import models
from django.utils import timezone

from games.tables.models import Table


class Code(models.Model):
    """Four letters that lead to a table, or to another app's page, while it is in use."""

    letters = models.CharField(max_length=4, primary_key=True)
    table = models.OneToOneField(Table, models.CASCADE, null=True, blank=True, related_name="code")
    # The path that it leads to, if it has no table.
    page = models.CharField(max_length=100, null=True, blank=True, unique=True)
    opened_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.letters
