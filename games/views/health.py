from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.operations.vitals import vitals


@require_safe
@never_cache
def health(request: HttpRequest) -> JsonResponse:
    parts = vitals()
    return JsonResponse(parts, status=200 if all(parts.values()) else 503)
