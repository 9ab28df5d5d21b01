"""Django's settings. What an operator can change is in docs/reference/settings.md."""

from pathlib import Path
from typing import Any

import django_stubs_ext

from bowang.config import data_folder, environment, logs, merchants

django_stubs_ext.monkeypatch()

_PACKAGE = Path(__file__).resolve().parent
# A wheel keeps the templates and static files inside the package; a checkout, at its top.
_TOP = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent.parent

BOWANG_HOME = Path(environment.text("BOWANG_HOME", "~/.bowang")).expanduser().resolve()
BOWANG_PACE = environment.number("BOWANG_PACE", 1.0)
BOWANG_SIGNUPS_PER_HOUR = environment.number("BOWANG_SIGNUPS_PER_HOUR", 100)
BOWANG_FORFEIT_PERCENT = environment.number("BOWANG_FORFEIT_PERCENT", 100, most=100)
BOWANG_BACKUPS_KEPT = environment.number("BOWANG_BACKUPS_KEPT", 7, most=365)
BOWANG_ENGINES = {name: environment.text(name) for name in ("BOWANG_ENGINE_XIANGQI", "BOWANG_ENGINE_GO")}
BOWANG_ENGINE_MEMORY = environment.number("BOWANG_ENGINE_MEMORY", 1024)
BOWANG_TLS_PROXIES = environment.networks("BOWANG_TLS_PROXIES")
BOWANG_METRICS_TOKEN = environment.token("BOWANG_METRICS_TOKEN")
TIME_ZONE = environment.time_zone("BOWANG_TIME_ZONE", "Asia/Shanghai")
REDIS_URL = environment.redis_url()
DATABASES = {"default": environment.database(BOWANG_HOME)}
MERCHANTS: dict[str, Any] = {
    "stripe": merchants.stripe(),
    "alipay": merchants.alipay(),
    "wechat": merchants.wechat(),
}

data_folder.prepare(BOWANG_HOME)
BOWANG_DEMO = (BOWANG_HOME / "this-is-a-demo").exists()
SECRET_KEY = environment.text("BOWANG_SECRET_KEY") or data_folder.secret_key(BOWANG_HOME)

DEBUG = False
# A club reaches its hall by whatever address its network gives it, and the hall sends no mail.
ALLOWED_HOSTS = ["*"]
ROOT_URLCONF = "bowang.urls"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024

INSTALLED_APPS = [
    "bowang.core",
    "accounts",
    "wallet",
    "games.tables",
    "lobby",
    "unfold",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "django_htmx",
    "drf_spectacular",
    "knox",
    "lucide",
    "rest_framework",
    # Last, so that its back-office can withdraw what the libraries register.
    "bowang",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "bowang.core.http.middleware.SecureCookies",
    "django.middleware.gzip.GZipMiddleware",
    "bowang.core.http.repeats.AnswerRepeats",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "bowang.core.http.middleware.ContentSecurityPolicy",
    "bowang.core.http.middleware.ExplainRefusals",
    "bowang.core.http.sharing.ShareFromWeChat",
    "bowang.office.gate.Gate",
]
_TLS = bool(BOWANG_TLS_PROXIES)
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = _TLS
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = _TLS
# Sent only with a reply that goes over HTTPS.
SECURE_HSTS_SECONDS = 365 * 24 * 3600
# These are asked of each node, not through the proxy.
SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^metrics$"]
# Browsers ignore this header on plain HTTP, and log an error about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _TLS else None
CSRF_FAILURE_VIEW = "bowang.server.error_pages.form_expired"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_TOP / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.i18n",
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "wallet.views.beans.beans_in_header",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "bowang.core.http.fragments",
                "bowang.core.http.pictures",
                "bowang.core.http.sharing",
                "bowang.core.http.tags",
                "bowang.server.script_messages",
                "bowang.server.static_files.tags",
                "games.tags",
            ],
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [_TOP / "static"]
STATIC_ROOT = BOWANG_HOME / "static"
SERVESTATIC_SKIP_COMPRESS_EXTENSIONS = ["mp3", "png", "woff", "woff2"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "bowang.server.static_files.collecting.Storage"},
}

LANGUAGE_CODE = "en"
LANGUAGES = [("zh-hans", "简体中文"), ("zh-hant", "繁體中文"), ("en", "English")]
LANGUAGE_COOKIE_AGE = 400 * 24 * 3600
LOCALE_PATHS = [BOWANG_HOME / "locale"]

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
PASSWORD_HASHERS = ["bowang.core.hashing.Hasher"]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "lobby"
# A guest has nothing but this cookie. 400 days is the most that browsers keep one.
SESSION_COOKIE_AGE = 400 * 24 * 3600
# Cookies ignore ports, so a demo on the same host would sign the hall's guests out for good.
SESSION_ENGINE = "accounts.session_store"
SESSION_COOKIE_NAME = "demo_sessionid" if BOWANG_DEMO else "sessionid"
ACCOUNT_ADAPTER = "accounts.adapter.Adapter"
ACCOUNT_AUTHENTICATED_LOGIN_REDIRECTS = False
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_FORMS = {"login": "accounts.forms.SignInForm"}
# accounts.passwords has the hall's own, which count only wrong passwords against an address.
ACCOUNT_RATE_LIMITS = False
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*"]
ACCOUNT_USER_MODEL_EMAIL_FIELD = None
MFA_TOTP_ISSUER = "Bowang"
# A phone's clock may be half a minute out.
MFA_TOTP_TOLERANCE = 1

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "accounts.credentials.BearerAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["bowang.core.http.api.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PAGINATION_CLASS": "bowang.core.http.paging.Pagination",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "bowang.core.http.api.exception_handler",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Bowang",
    "VERSION": "1",
    "DESCRIPTION": "Replies may gain fields. Tables are played by WebSocket: see docs/reference/protocol.md.",
    "COMPONENT_SPLIT_REQUEST": True,
    "PREPROCESSING_HOOKS": ["bowang.server.schema.only_the_api"],
    "POSTPROCESSING_HOOKS": ["bowang.server.schema.add_refusals"],
    "SCHEMA_PATH_PREFIX": "/api/v1",
}
REST_KNOX = {"AUTH_HEADER_PREFIX": "Bearer", "TOKEN_TTL": None}
UNFOLD = {
    "GLOBAL_CALLBACK": "bowang.office.sidebar.context",
    "DASHBOARD_CALLBACK": "bowang.office.overview.context",
}

CHANNEL_LAYERS: dict[str, dict[str, Any]]
CACHES: dict[str, dict[str, Any]]
if REDIS_URL:
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [REDIS_URL]},
        }
    }
    CACHES = {"default": {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": REDIS_URL}}
else:
    CHANNEL_LAYERS = {"default": {"BACKEND": "bowang.core.realtime.layer.LocalChannelLayer"}}
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
            "OPTIONS": {"MAX_ENTRIES": 20_000},
        }
    }

CELERY_BROKER_URL = REDIS_URL or "memory://localhost/"
CELERY_BROKER_TRANSPORT = None if REDIS_URL else "bowang.server.broker:Transport"
# By default a sender, such as the thread that commits moves, would spend 4 s trying to reconnect.
CELERY_BROKER_TRANSPORT_OPTIONS = {"max_retries": 0}
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_IGNORE_RESULT = True
# The sweep finds whatever the broker loses, so nobody waits for a broker that is down.
CELERY_TASK_PUBLISH_RETRY = False
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_BEAT_SCHEDULE = {
    task: {"task": task, "schedule": seconds, "options": {"queue": queue, "expires": max(seconds, 5)}}
    for task, seconds, queue in [
        ("tables.sweep", 1.0, "tables"),
        ("lobby.direct_tournaments", 1.0, "tournaments"),
        ("lobby.count_hands", 1.0, "chores"),
        ("wallet.poll", 2.0, "payments"),
        ("lobby.push", 2.0, "push"),
        ("lobby.prune_push", 3600.0, "push"),
        ("wallet.poll_reversals", 600.0, "payments"),
        ("tables.film", 5.0, "chores"),
        ("tables.prune_logs", 30.0, "chores"),
        ("tables.prune_talk", 600.0, "chores"),
        ("wallet.forget_addresses", 600.0, "chores"),
        ("accounts.prune_sign_ins", 3600.0, "chores"),
        ("lobby.finish_deletions", 3600.0, "chores"),
    ]
}

_FORMATTER = logs.Json if environment.choice("BOWANG_LOG_FORMAT", "text", "json") == "json" else logs.Text
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"()": _FORMATTER, "secrets": [SECRET_KEY, *environment.secrets()]}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    # A refused request is the client's business, not the operator's.
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "django.security": {"level": "CRITICAL"},
        "asyncio": {"filters": [logs.is_a_fault]},
    },
}
