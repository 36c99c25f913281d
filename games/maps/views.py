"""A game's map, and an edition's shapes."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page, require_safe

from adjudicator.editions import edition_named
from adjudicator.errors import Unusable
from games import ledger
from games.access import visible_games
from games.maps.geojson import geojson_of
from games.maps.ground import shapes_of
from games.maps.svg import svg_of
from games.models import Play


@require_safe
@gzip_page
@conditional_page
@cache_control(private=True, no_cache=True)
def game_map(request: HttpRequest, name: str) -> HttpResponse:
    """The board now, or with `?turn=N` after that turn, with its moves. Turn 0 is the opening."""
    game = get_object_or_404(visible_games(request), name=name)
    number = request.GET.get("turn", "").strip()
    if not number:
        svg = svg_of(ledger.current_position(game))
    elif not (number.isascii() and number.isdigit() and len(number) < 10):
        return HttpResponse("turn must be a turn's number, or 0 for the opening.\n", "text/plain", 400)
    elif int(number) == 0:
        svg = svg_of(ledger.public_position(game.start))
    elif plays := list(Play.objects.filter(turn__game=game, turn__number=int(number))):
        svg = svg_of(ledger.public_position(plays[-1].position), ledger.public_events(plays))
    else:
        raise Http404(f"Turn {number} has not been played.")
    return HttpResponse(svg, "image/svg+xml; charset=utf-8")


@require_safe
@gzip_page
@conditional_page
def edition_map(request: HttpRequest, name: str) -> HttpResponse:
    try:
        edition = edition_named(name)
    except Unusable as error:
        return JsonResponse({"detail": str(error)}, status=404)
    return JsonResponse(geojson_of(shapes_of(edition)), content_type="application/geo+json")
