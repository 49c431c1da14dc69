from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("dailydeal", "0003_no_computer_marks"),
    ]

    operations = [
        migrations.AddField(
            model_name="attempt",
            name="marks",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
    ]
