from django.urls import include, path
from django.views.generic import TemplateView

from games.views import game, history, home, odds, orders, seat

_in_a_game = [
    path("", game.game, name="game"),
    path("history/", history.history, name="history"),
    path("turns/<int:number>/", history.turn, name="turn"),
    path("reports/<int:number>.pdf", history.report_pdf, name="report-pdf"),
    path("reports/<int:number>.txt", history.report_text, name="report-text"),
    path("orders/", orders.orders, name="orders"),
    path("orders/map.svg", orders.draft_map, name="draft-map"),
    path("submissions/<int:number>/", seat.submission, name="submission"),
    path("standing-orders/", seat.standing, name="standing"),
    path("press/", seat.press, name="press"),
    path("seat/", seat.seat, name="seat"),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("odds/", odds.odds, name="odds"),
    path("help/", TemplateView.as_view(template_name="pages/help.html"), name="help"),
    path("games/<slug:name>/", include(_in_a_game)),
]
