from django.db import migrations, models

WITH_A_DEVICE = ("appearance", "claim", "note", "organiser", "ownlink", "savedboard", "seat", "seatloss")
CONSTRAINTS = (
    ("note", "one_note_a_seat", ("match", "device", "number", "about")),
    ("organiser", "one_organiser_a_device", ("club", "device")),
    ("savedboard", "one_board_a_name", ("device", "name")),
    ("seat", "one_seat_a_person", ("room", "device")),
    ("seatloss", "one_loss_a_device", ("room", "device")),
)


class Migration(migrations.Migration):
    dependencies = [("games", "0015_games_join_their_clubs")]

    # `RenameField` does not follow a field into a constraint.
    operations = [
        *(migrations.RemoveConstraint(model, name) for model, name, _fields in CONSTRAINTS),
        migrations.RenameModel("Player", "Device"),
        migrations.RenameField("device", "device", "cookie_hash"),
        *(migrations.RenameField(model, "player", "device") for model in WITH_A_DEVICE),
        *(
            migrations.AddConstraint(model, models.UniqueConstraint(fields=fields, name=name))
            for model, name, fields in CONSTRAINTS
        ),
    ]
