"""Builds and serves the app. Nothing here is shipped to the browser."""
