from django.db import migrations, models


class Migration(migrations.Migration):
    """Names and help texts only: the columns stay as they are."""

    dependencies = [("tables", "0001_initial")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RenameField("recording", "reel", "replay"),
                migrations.AlterField(
                    "recording",
                    "replay",
                    models.BinaryField(
                        db_column="reel", help_text="Until the replay is built, only its last views."
                    ),
                ),
                migrations.AlterField(
                    "recording",
                    "seed",
                    models.CharField(max_length=64, help_text="Kept only until the replay is built."),
                ),
                migrations.AlterField(
                    "recording",
                    "waiting_since",
                    models.DateTimeField(null=True, help_text="Null once the replay is built."),
                ),
            ]
        )
    ]
