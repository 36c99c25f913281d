from django.urls import include, path

from games.views.health import health

urlpatterns = [
    path("health/", health, name="health"),
    path("accounts/", include("accounts.urls")),
    path("", include("games.maps.urls")),
    path("api/", include("games.api.urls")),
    path("mail/", include("games.mail.urls")),
    path("", include("games.lobby.urls")),
    path("", include("games.views.urls")),
]
