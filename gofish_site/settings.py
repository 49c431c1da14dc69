"""One settings file for every way of running. docs/hosting.md lists the variables it reads."""

from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from django.utils.functional import lazy

from games.players import language_names
from gofish_site import environment
from gofish_site.serving import assets

PACKAGE_DIR = Path(__file__).resolve().parent
DATA_DIR = environment.data_dir()
PUBLIC_URL = environment.public_url()
REDIS_URL = environment.redis_url()
TRUSTED_PROXIES = environment.trusted_proxies()
# `gofish serve --lan` fills this in with the address that phones at home can reach.
LAN_URL = ""

DEBUG = False
# Lazy, so that `replay` and `arena` need no data folder.
SECRET_KEY = lazy(environment.secret_key, str)(DATA_DIR)

# At home the site is reached by whatever name the network gives this computer.
ALLOWED_HOSTS = (
    [urlsplit(PUBLIC_URL).hostname, "localhost", "127.0.0.1", "[::1]"] if PUBLIC_URL else ["*"]
)
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
HTTPS = PUBLIC_URL.startswith("https:")

INSTALLED_APPS = [
    "daphne",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
    "gofish_site",
    "gofish_site.accounts",
    "gofish_site.keepsakes",
    "games.players",
    "games.packs",
    "games.tables",
    "games.skill",
    "games.lobby",
    "games.families",
    "games.classes",
    "dailydeal",
]

MIDDLEWARE = [
    "gofish_site.own_answers.mark_as_ours",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "gofish_site.middleware.never_store_pages",
    "gofish_site.cookies.secure_over_https",
    "gofish_site.cookies.keep_session",
    "gofish_site.middleware.in_readers_language",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "gofish_site.middleware.ApologiseMiddleware",
    "gofish_site.middleware.DrawnForMiddleware",
    "dailydeal.middleware.LapseMiddleware",
]

ROOT_URLCONF = "gofish_site.urls"
ASGI_APPLICATION = "gofish_site.asgi.application"

# A checkout keeps the templates at its top; a wheel carries them inside this package.
TEMPLATE_DIR = (
    PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
) / "templates"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [TEMPLATE_DIR],
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "gofish_site.templatetags.site",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [TEMPLATE_DIR],
        "OPTIONS": {"environment": "gofish_site.jinja.environment"},
    },
]

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
AUTH_USER_MODEL = "players.User"
PASSWORD_HASHERS = ["gofish_site.backends.passwords.ConsiderateHasher"]

CHANNEL_LAYERS: dict[str, Any] = {
    "default": {"BACKEND": "gofish_site.backends.layer.LocalChannelLayer"}
}
CACHES: dict[str, Any] = {
    "default": {
        "BACKEND": "gofish_site.backends.cache.LocalCache",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    }
}
if REDIS_URL:
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "gofish_site.backends.relay.RelayChannelLayer",
        "CONFIG": {"url": REDIS_URL},
    }
    CACHES["default"] |= {
        "BACKEND": "gofish_site.backends.cache.SharedCache",
        "LOCATION": REDIS_URL,
        # Redis holds pickles, which name classes that another version may not have.
        "KEY_PREFIX": version("gofish-site"),
    }

DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024

SESSION_ENGINE = "games.players.sessions"
# Cookies ignore the port, so ours have names that no other local site uses.
SESSION_COOKIE_NAME = "gofish_session"
CSRF_COOKIE_NAME = "gofish_csrf"
SESSION_COOKIE_AGE = CSRF_COOKIE_AGE = 400 * 24 * 60 * 60
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = HTTPS
CSRF_COOKIE_HTTPONLY = True
CSRF_FAILURE_VIEW = "gofish_site.errors.form_refused"
MESSAGE_STORAGE = "gofish_site.backends.messages.NoteStorage"
# Browsers complain about this header on plain http.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None
if HTTPS:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SILENCED_SYSTEM_CHECKS = [
        # The proxy redirects to https. From here it would loop behind one that sends no header.
        "security.W008",
        # Other hosts under this name, and browsers' preload lists, are for its owner to decide.
        "security.W005",
        "security.W021",
    ]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "connect-src": ["'self'"],
        "base-uri": ["'none'"],
        "object-src": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

# Open pages reload when this changes.
PAGE_VERSION = assets.fingerprint()
STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static" / PAGE_VERSION
STORAGES = {"staticfiles": {"BACKEND": "gofish_site.backends.staticfiles.HashedStorage"}}

LANGUAGE_CODE = "en"
LANGUAGES: list[tuple[str, str]] = list(language_names.LANGUAGES.items())
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
LANGUAGE_COOKIE_NAME = "gofish_language"
TIME_ZONE = "UTC"
USE_TZ = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "gofish_site.serving.logs.DiscreetFormatter",
            "format": "{asctime} {levelname} {name}: {message}",
            "style": "{",
        }
    },
    "filters": {"brief": {"()": "gofish_site.serving.logs.RepetitionFilter"}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["brief"]}
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
