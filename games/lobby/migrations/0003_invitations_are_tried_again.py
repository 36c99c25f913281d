import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lobby", "0002_own_board_and_house_rules"),
    ]

    operations = [
        migrations.AddField(
            model_name="invitation",
            name="due_at",
            field=models.DateTimeField(db_index=True, null=True),
        ),
        migrations.AddField(
            model_name="invitation",
            name="last_error",
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name="invitation",
            name="offered_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
    ]
