from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0008_waiting_reactions"),
    ]

    operations = [
        migrations.AddField(
            model_name="lostseat",
            name="number",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
    ]
