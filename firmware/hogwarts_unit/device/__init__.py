"""The buttons' process: pins in, sound out. Start reading at loop.py."""
