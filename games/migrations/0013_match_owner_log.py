from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0012_table_talk"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="owner_log",
            field=models.JSONField(default=list),
        ),
    ]
