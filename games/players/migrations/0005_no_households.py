from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("players", "0004_households_to_devices")]

    operations = [
        migrations.RemoveField(model_name="player", name="household"),
        migrations.DeleteModel(name="Household"),
    ]
