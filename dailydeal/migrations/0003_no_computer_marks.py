from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("dailydeal", "0002_par_and_demotion")]

    operations = [migrations.RemoveField(model_name="deal", name="marks")]
