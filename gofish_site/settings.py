INSTALLED_APPS = ["gofish_site"]
