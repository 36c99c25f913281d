from django.urls import path

from games.moderation import api, views

urlpatterns = [
    path("desk/", views.desk, name="desk"),
    path("games/<slug:name>/desk/", views.game_desk, name="game-desk"),
    path("games/<slug:name>/desk/rule/", views.rule, name="rule"),
    path("games/<slug:name>/desk/map.svg", views.preview_map, name="preview-map"),
    path("games/<slug:name>/desk/release/", views.release, name="release"),
    path("games/<slug:name>/rulings/", views.rulings, name="rulings"),
    path("api/desk/", api.DeskView.as_view(), name="api-desk"),
    path("api/games/<slug:name>/rulings/", api.RulingsView.as_view(), name="api-rulings"),
    path("api/games/<slug:name>/rulings/preview/", api.RulingPreviewView.as_view(), name="api-ruling-preview"),
]
