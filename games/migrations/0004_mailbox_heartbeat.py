from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_start_the_clocks"),
    ]

    operations = [
        migrations.AlterField(
            model_name="heartbeat",
            name="part",
            field=models.CharField(
                choices=[("listener", "Listener"), ("mailbox", "Mailbox"), ("worker", "Worker")],
                max_length=20,
                primary_key=True,
                serialize=False,
            ),
        ),
    ]
