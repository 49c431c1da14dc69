import os
import sys

# Many containers set this. Each server that a test starts would then compile Django anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
