from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0009_notes"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="onlookers",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="room",
            name="stream_code",
            field=models.CharField(blank=True, max_length=8),
        ),
    ]
