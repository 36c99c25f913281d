from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lobby", "0003_invitations_are_tried_again"),
    ]

    operations = [
        migrations.AddField(model_name="proposal", name="bids", field=models.JSONField(default=dict)),
        migrations.AddField(model_name="proposal", name="computer", field=models.JSONField(default=list)),
    ]
