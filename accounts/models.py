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
        return self.filter(email=address).first()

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
    email = models.EmailField(unique=True)
    joined_at = models.DateTimeField(auto_now_add=True)

    objects: ClassVar[People] = People()

    USERNAME_FIELD = "email"
