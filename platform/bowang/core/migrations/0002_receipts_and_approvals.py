from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("core", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Receipt",
            fields=[
                ("name", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("at", models.DateTimeField(db_index=True)),
                ("sealed", models.TextField()),
            ],
        ),
        migrations.AddField(
            model_name="policy",
            name="approve_alone",
            field=models.PositiveIntegerField(
                default=100000,
                verbose_name="Most that one member of staff may approve in offline orders in a day",
            ),
        ),
    ]
