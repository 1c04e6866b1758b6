"""Every line that the unit speaks. The sound recipe turns each into sounds/speech/<name>.wav."""

from hogwarts_unit.unit.sounds import Button

LINES: dict[str, str] = {
    # The narrator, named after the sound that each line explains.
    "flute": "Fluffy is asleep. Everyone in the corridor, on to the Devil's Snare!",
    "snore": "Fluffy is snoring. Stay where you are.",
    "growl": "Fluffy is awake! Everyone in the corridor must go back.",
    "trumpet": "The queen attacks! Anyone on a queen space must go back.",
    "bells": "The bishop attacks! Anyone on a bishop space must go back.",
    "neigh": "The knight attacks! Anyone on a knight space must go back.",
    "footsteps": "Only footsteps. Everyone is safe.",
    "laugh": "Not this time! Back to the start of the chamber.",
    "sparkle": "You have found the Stone. You win!",
    # The menu.
    "menu": "Settings. Hat, louder. Fluffy, quieter. Chess, narrator. Mirror, difficulty.",
    "louder": "Louder.",
    "quieter": "Quieter.",
    "loudest": "This is the loudest.",
    "quietest": "This is the quietest.",
    "narrator-always": "I will always explain.",
    "narrator-auto": "I will explain now and then.",
    "narrator-never": "I will never explain.",
    "preset-classic": "Classic game.",
    "preset-gentle": "Gentle game.",
    "preset-perilous": "Perilous game.",
    # Joining.
    "joining": "To add a phone, press the buttons that it shows.",
    "joined": "A phone has joined.",
    # The wiring test.
    "wiring-test": "Wiring test. Press each button, and try the switch.",
    "switch-on": "The switch is on.",
    "switch-off": "The switch is off.",
    **{f"button-{button}": f"The {button} button." for button in Button},
    **{f"stuck-{button}": f"The {button} button is stuck down." for button in Button},
}
