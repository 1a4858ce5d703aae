from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_lost_time_and_receipts"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="plans",
            field=models.JSONField(default=dict),
        ),
    ]
