"""The Python client of Stillroom."""
