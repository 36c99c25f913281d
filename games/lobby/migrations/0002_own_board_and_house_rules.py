from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lobby", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="proposal",
            name="custom",
            field=models.JSONField(null=True),
        ),
    ]
