"""The followed game: its worker, seats, undo, journal and saves, and the owner's boards and cards."""
