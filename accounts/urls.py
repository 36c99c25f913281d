"""Only these of allauth's views are served: there are no passwords and no sign-up form."""

from allauth.account import views as allauth
from django.urls import path

from accounts import views

urlpatterns = [
    path("", views.profile, name="profile"),
    path("sign-in/", views.sign_in, name="account_login"),
    path("sign-in/<slug:encoded>/<slug:token>/", views.follow_link, name="sign-in-link"),
    path("sign-out/", allauth.logout, name="account_logout"),
    path("addresses/", allauth.email, name="account_email"),
    path("addresses/<str:key>/", allauth.confirm_email, name="account_confirm_email"),
    path("tokens/", views.tokens, name="tokens"),
    path("tokens/<int:number>/revoke/", views.revoke, name="revoke-token"),
]
