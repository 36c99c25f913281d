from django.urls import path

from games.lobby import views

urlpatterns = [
    path("new/", views.new_game, name="new-game"),
    path("proposals/<int:number>/", views.proposal, name="proposal"),
    path("invitations/<slug:token>/", views.invitation, name="invitation"),
]
