from django.urls import path

from games.api.views import RecordView
from games.views.health import health
from games.views.home import home

urlpatterns = [
    path("", home, name="home"),
    path("health/", health, name="health"),
    path("api/games/<slug:name>/record/", RecordView.as_view(), name="record"),
]
