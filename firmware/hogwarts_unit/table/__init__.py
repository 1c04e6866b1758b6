"""The phones' process: the HTTP API and the page. Start reading at start.py."""
