"""The built-in sounds and the owner's: finding, decoding, cleaning and cutting them."""
