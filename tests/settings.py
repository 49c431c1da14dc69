import atexit
import os
import shutil
import tempfile

from gofish_site.catalogues import compile_catalogues
from gofish_site.cli import collect_garbage_seldom

collect_garbage_seldom()
compile_catalogues()

# Set before the real settings are read, so that no test can touch a real data folder.
_folder = os.environ["GOFISH_DATA_DIR"] = tempfile.mkdtemp(prefix="gofish-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
# The tests empty the cache, which must never be a real Redis.
for _name in ("REDIS_URL", "GOFISH_PUBLIC_URL", "GOFISH_TRUSTED_PROXIES"):
    os.environ.pop(_name, None)

from gofish_site.settings import *  # noqa: E402, F403
from gofish_site.settings import DATA_DIR, DATABASES  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, because threads that share a database in memory do not queue as real ones do.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}

STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
