import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Tick",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("swept_at", models.DateTimeField()),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="away_days",
            field=models.PositiveIntegerField(default=30),
        ),
        migrations.AddField(
            model_name="game",
            name="conceded_to",
            field=models.CharField(blank=True, max_length=60),
        ),
        migrations.AddField(
            model_name="game",
            name="deadline_hours",
            field=models.PositiveIntegerField(default=72),
        ),
        migrations.AddField(
            model_name="game",
            name="grace_hours",
            field=models.PositiveIntegerField(default=24),
        ),
        migrations.AddField(
            model_name="game",
            name="paused_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="when_late",
            field=models.CharField(
                choices=[("wait", "wait, and tell the moderator"), ("pass", "play an empty turn")],
                default="wait",
                max_length=12,
            ),
        ),
        migrations.AddField(
            model_name="play",
            name="question",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="play",
            name="submissions",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="prompt",
            name="deadline",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="prompt",
            name="question",
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name="prompt",
            name="stage",
            field=models.CharField(
                choices=[("open", "Open"), ("reminded", "Reminded"), ("grace", "Grace"), ("lapsed", "Lapsed")],
                default="open",
                max_length=12,
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="resigned_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="teammates",
            field=models.ManyToManyField(related_name="team_seats", to=settings.AUTH_USER_MODEL),
        ),
        migrations.AddField(
            model_name="submission",
            name="author",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="submission",
            name="by_default",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="submission",
            name="doubt",
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name="submission",
            name="follows",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="games.submission"
            ),
        ),
        migrations.AlterField(
            model_name="incomingmail",
            name="fate",
            field=models.CharField(
                choices=[
                    ("submitted", "Submitted"),
                    ("repeat", "Repeat"),
                    ("automatic", "Automatic"),
                    ("bounce", "Bounce"),
                    ("held", "Held"),
                ],
                max_length=12,
            ),
        ),
        migrations.AlterField(
            model_name="prompt",
            name="kind",
            field=models.CharField(
                choices=[("turn", "Turn"), ("rest", "Rest"), ("question", "Question")], max_length=12
            ),
        ),
        migrations.AlterField(
            model_name="submission",
            name="status",
            field=models.CharField(
                choices=[
                    ("pending", "Pending"),
                    ("parked", "Parked"),
                    ("empty", "Empty"),
                    ("misdirected", "Misdirected"),
                    ("standing", "Standing"),
                    ("command", "Command"),
                    ("rejected", "Rejected"),
                    ("draft", "Draft"),
                    ("waiting", "Waiting"),
                    ("complete", "Complete"),
                ],
                default="pending",
                max_length=12,
            ),
        ),
        migrations.CreateModel(
            name="Absence",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("begins_at", models.DateTimeField()),
                ("ends_at", models.DateTimeField()),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="absences", to="games.seat"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Bounce",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("address", models.EmailField(max_length=254)),
                ("is_permanent", models.BooleanField()),
                ("reason", models.TextField(blank=True)),
                ("received_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="bounces", to="games.game"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Press",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("audience", models.CharField(max_length=250)),
                ("text", models.TextField()),
                ("sent_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="press", to="games.game"
                    ),
                ),
                ("recipients", models.ManyToManyField(related_name="press_received", to="games.seat")),
                (
                    "sender",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="press_sent", to="games.seat"
                    ),
                ),
                (
                    "submission",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="press", to="games.submission"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Appeal",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField()),
                ("text", models.TextField()),
                (
                    "status",
                    models.CharField(
                        choices=[("open", "Open"), ("upheld", "Upheld"), ("dismissed", "Dismissed")],
                        default="open",
                        max_length=12,
                    ),
                ),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="appeals", to="games.game"
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="appeals", to="games.seat"
                    ),
                ),
                (
                    "submission",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="appeal", to="games.submission"
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "constraints": [models.UniqueConstraint(fields=("game", "number"), name="appeals_are_numbered")],
            },
        ),
    ]
