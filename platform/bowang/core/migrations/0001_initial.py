from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Lease",
            fields=[
                ("node", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("until", models.BigIntegerField()),
            ],
        ),
    ]
