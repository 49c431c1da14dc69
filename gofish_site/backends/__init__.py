"""This site's own backends for Django and Channels, each named in the settings."""
