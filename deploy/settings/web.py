"""The apps, the site and the API. An https ADJUDICATOR_URL turns on the settings for production."""

from urllib.parse import urlsplit

from csp.constants import NONE, SELF

from deploy.data import ROOT
from deploy.settings.core import QUEUE, REDIS_URL
from deploy.settings.environment import url

SITE_URL = (url("ADJUDICATOR_URL", "http", "https") or "http://127.0.0.1:8000").rstrip("/")
_site = urlsplit(SITE_URL)
ALLOWED_HOSTS = [_site.hostname, "127.0.0.1", "localhost", "[::1]"]

INSTALLED_APPS = [
    "django.contrib.contenttypes",
    "django.contrib.auth",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "drf_spectacular",
    "rest_framework",
    "accounts",
    "games",
    "games.lobby",
    "deploy",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "accounts.middleware.personal",
]
ROOT_URLCONF = "deploy.urls"

_TEMPLATES = {"BACKEND": "django.template.backends.django.DjangoTemplates", "DIRS": [ROOT / "templates"]}
_PROCESSORS = [
    "django.template.context_processors.request",
    "django.contrib.auth.context_processors.auth",
    "django.contrib.messages.context_processors.messages",
]
TEMPLATES = [
    {**_TEMPLATES, "APP_DIRS": True, "OPTIONS": {"context_processors": _PROCESSORS}},
    {**_TEMPLATES, "NAME": "mail", "OPTIONS": {"autoescape": False}},
]

# Served from where they are installed, so there is nothing to collect.
STATIC_URL = "/static/"
STATICFILES_DIRS = [ROOT / "games" / "static"]
STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
WHITENOISE_USE_FINDERS = True

_IN_MEMORY = {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 50_000}}
_IN_REDIS = {"BACKEND": "deploy.cache.SharedCounts", "LOCATION": REDIS_URL, "KEY_PREFIX": QUEUE}
CACHES = {
    "default": _IN_MEMORY | (_IN_REDIS if REDIS_URL else {}),  # the counts of the rate limits
    "odds": _IN_MEMORY | {"LOCATION": "odds"},
}

AUTH_USER_MODEL = "accounts.User"
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
PASSWORD_RESET_TIMEOUT = 60 * 60  # the life of a sign-in link
SESSION_COOKIE_AGE = 60 * 60 * 24 * 90
ACCOUNT_ADAPTER = "accounts.adapter.Adapter"
ACCOUNT_USER_MODEL_USERNAME_FIELD = None
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_SIGNUP_FIELDS = ["email*"]
ACCOUNT_MAX_EMAIL_ADDRESSES = 10
ACCOUNT_EMAIL_CONFIRMATION_AUTHENTICATED_REDIRECT_URL = "account_email"
ACCOUNT_RATE_LIMITS = {"request_login_code": "30/h/ip,5/h/key", "manage_email": "30/h/user"}

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        **dict.fromkeys(("default-src", "base-uri", "frame-ancestors"), (NONE,)),
        **dict.fromkeys(("script-src", "style-src", "img-src", "connect-src", "form-action"), (SELF,)),
    }
}

_proxies = 0
if _site.scheme == "https":
    # TLS ends at one proxy, which sets X-Forwarded-Proto and X-Forwarded-For.
    _proxies = 1
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = _site.netloc
    # These were always served over plain HTTP too, and monitors and scripts do not follow redirects.
    SECURE_REDIRECT_EXEMPT = [r"^health/$", r"^api/games/[^/]+/record/$"]
    SECURE_HSTS_SECONDS = 60 * 60 * 24 * 365
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    CSRF_TRUSTED_ORIGINS = [f"https://{_site.netloc}"]
ALLAUTH_TRUSTED_PROXY_COUNT = _proxies

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "accounts.authentication.BearerToken",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PARSER_CLASSES": ["rest_framework.parsers.JSONParser"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "DEFAULT_THROTTLE_RATES": {
        "reads": "600/min",
        "submissions": "20/min",
        "checks": "300/min",
        "odds": "30/min",
        "invitations": "40/day",
    },
    "NUM_PROXIES": _proxies,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Adjudicator",
    "DESCRIPTION": "An unofficial referee for Axis & Allies.",
    "VERSION": "1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
}
