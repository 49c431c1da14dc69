from games import compat

compat.install()
