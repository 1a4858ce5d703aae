from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0010_view_from_above"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="voice_until",
            field=models.FloatField(default=0),
        ),
        migrations.AddField(
            model_name="room",
            name="voice",
            field=models.JSONField(null=True),
        ),
    ]
