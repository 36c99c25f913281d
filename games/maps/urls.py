from django.urls import path

from games.maps import views

urlpatterns = [
    path("games/<slug:name>/map.svg", views.game_map, name="game-map"),
    path("api/editions/<str:name>/map/", views.edition_map, name="edition-map"),
]
