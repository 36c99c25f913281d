"""What the API's views share."""

from functools import cached_property
from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import OpenApiParameter
from rest_framework.exceptions import NotFound
from rest_framework.generics import GenericAPIView
from rest_framework.pagination import CursorPagination
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.throttling import BaseThrottle

from games.access import Visit, visit_to
from games.api.serializers import ProblemSerializer
from games.views.common import number_in
from games.views.limits import Allowance

IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    location=OpenApiParameter.HEADER,
    description="A request that repeats a key stores nothing, and gets the first one's submission.",
)


def answers(described: dict[Any, Any]) -> dict[Any, Any]:
    """A view's responses in the schema, with the refusals that any view may give."""
    return described | {"4XX": ProblemSerializer}


class Pages(CursorPagination):
    """Oldest first, so a page never changes as a game goes on."""

    ordering = "id"
    page_size, page_size_query_param, max_page_size = 50, "limit", 200

    def decode_cursor(self, request: Any) -> Any:
        cursor = super().decode_cursor(request)
        if cursor and cursor.position is not None and number_in(str(cursor.position)) is None:
            raise NotFound(self.invalid_cursor_message)
        return cursor


class View(GenericAPIView[Any]):
    pagination_class = Pages
    allowance = "submissions"  # that a POST draws on

    def get_throttles(self) -> list[BaseThrottle]:
        return [Allowance(self.allowance if self.request.method == "POST" else "reads")]

    @cached_property
    def visit(self) -> Visit:
        return visit_to(self.request, self.kwargs["name"])

    def valid(self, kind: type[Serializer[Any]], data: Any) -> dict[str, Any]:
        serializer = kind(data=data)
        serializer.is_valid(raise_exception=True)
        return dict(serializer.validated_data)

    def one(self, shape: type[Serializer[Any]], subject: object, status: int = 200) -> Response:
        return Response(shape(subject, context=self.get_serializer_context()).data, status)

    def page(self, shape: type[Serializer[Any]], rows: QuerySet[Any]) -> Response:
        shown = shape(self.paginate_queryset(rows), many=True, context=self.get_serializer_context())
        return self.get_paginated_response(shown.data)
