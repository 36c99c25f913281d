import hashlib
import secrets
from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.core.validators import validate_email
from django.db import models


def canonical(address: str) -> str:
    """Mail servers ignore case in practice, and people type it freely."""
    return address.strip().lower()


class People(BaseUserManager["User"]):
    def owner_of(self, address: str) -> "User | None":
        """The person whose own or verified address this is."""
        address = canonical(address)
        verified = {"emailaddress__email": address, "emailaddress__verified": True}
        return self.filter(email=address).first() or self.filter(**verified).first()

    def at(self, address: str) -> "User":
        """The person with this address, who needs no sign-up. Raises ValidationError."""
        address = canonical(address)
        validate_email(address)
        if owner := self.owner_of(address):
            return owner
        stranger = User(email=address)
        stranger.set_unusable_password()
        return self.get_or_create(email=address, defaults={"password": stranger.password})[0]


class User(AbstractBaseUser):
    email = models.EmailField(unique=True)  # where their mail goes
    name = models.CharField(max_length=60, blank=True, db_default="")  # what others see; never the address
    time_zone = models.CharField(max_length=64, default="UTC", db_default="UTC")
    joined_at = models.DateTimeField(auto_now_add=True)

    objects: ClassVar[People] = People()

    USERNAME_FIELD = "email"


def _digest(secret: str) -> str:
    """A secret has 256 random bits, so a slow or salted hash would add nothing."""
    return hashlib.sha256(secret.encode("utf-8", "replace")).hexdigest()


class Tokens(models.Manager["Token"]):
    def issue(self, user: User, name: str) -> str:
        """Gives the secret, which cannot be had again."""
        secret = f"adj_{secrets.token_urlsafe(32)}"
        self.create(user=user, name=name, digest=_digest(secret))
        return secret

    def matching(self, secret: str) -> "Token | None":
        return self.select_related("user").filter(digest=_digest(secret)).first()


class Token(models.Model):
    """A key to the API. Deleting it revokes it."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=60)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)
    used_on = models.DateField(null=True)

    objects: ClassVar[Tokens] = Tokens()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name
