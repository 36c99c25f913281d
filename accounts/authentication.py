"""API tokens: `Authorization: Bearer SECRET`."""

from django.utils import timezone
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed

from accounts.models import Token, User


class BearerToken(TokenAuthentication):
    keyword = "Bearer"

    def authenticate_credentials(self, key: str) -> tuple[User, Token]:
        token, today = Token.objects.matching(key), timezone.now().date()
        if token is None:
            raise AuthenticationFailed("This token is unknown, or has been revoked.")
        if token.used_on != today:
            Token.objects.filter(pk=token.pk).update(used_on=today)
        return token.user, token
