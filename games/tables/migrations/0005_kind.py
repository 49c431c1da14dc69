from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tables", "0004_keys")]

    operations = [
        migrations.AddField("table", "kind", models.CharField(default="local", max_length=10)),
        migrations.RunSQL("UPDATE tables_table SET kind = 'friends' WHERE friends"),
        migrations.RunSQL("UPDATE tables_table SET kind = 'daily' WHERE fixed"),
        migrations.RemoveField("table", "friends"),
        migrations.RemoveField("table", "fixed"),
    ]
