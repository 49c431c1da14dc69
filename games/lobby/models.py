from django.db import models
from django.utils import timezone

from games.tables.models import Table


class Code(models.Model):
    """Four letters that lead to a table while it is in use."""

    letters = models.CharField(max_length=4, primary_key=True)
    table = models.OneToOneField(Table, models.CASCADE, related_name="code")
    opened_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.letters
