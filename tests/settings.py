from gofish_site.settings import *  # noqa: F403
