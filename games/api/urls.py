from django.urls import path

from games.api.views import RecordView

urlpatterns = [path("games/<slug:name>/record/", RecordView.as_view(), name="record")]
