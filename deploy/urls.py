from django.urls import include, path

from games.views.health import health
from games.views.metrics import metrics

urlpatterns = [
    path("health/", health, name="health"),
    path("metrics/", metrics, name="metrics"),
    path("accounts/", include("accounts.urls")),
    path("", include("games.maps.urls")),
    path("api/", include("games.api.urls")),
    path("mail/", include("games.mail.urls")),
    path("", include("games.lobby.urls")),
    path("", include("games.moderation.urls")),
    path("", include("games.views.urls")),
]
