from django.urls import include, path
from drf_spectacular.views import SpectacularAPIView

from games.api import playing, views

_in_a_game = [
    path("", views.GameView.as_view(), name="api-game"),
    path("record/", views.RecordView.as_view(), name="record"),
    path("position/", views.PositionView.as_view(), name="api-position"),
    path("turns/", views.TurnsView.as_view(), name="api-turns"),
    path("turns/<int:number>/", views.TurnView.as_view(), name="api-turn"),
    path("reports/", views.ReportsView.as_view(), name="api-reports"),
    path("reports/<int:number>/", views.ReportView.as_view(), name="api-report"),
    path("check/", playing.CheckView.as_view(), name="api-check"),
    path("submissions/", playing.SubmissionsView.as_view(), name="api-submissions"),
    path("submissions/<int:number>/", playing.SubmissionView.as_view(), name="api-submission"),
    path("standing-orders/", playing.StandingView.as_view(), name="api-standing"),
    path("commands/", playing.CommandsView.as_view(), name="api-commands"),
    path("press/", playing.PressView.as_view(), name="api-press"),
]

urlpatterns = [
    path("schema/", SpectacularAPIView.as_view(), name="api-schema"),
    path("odds/", views.OddsView.as_view(), name="api-odds"),
    path("games/", views.GamesView.as_view(), name="api-games"),
    path("games/<slug:name>/", include(_in_a_game)),
]
