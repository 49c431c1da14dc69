"""The gettext catalogues in `gofish_site/locale/`: updating and compiling them."""
