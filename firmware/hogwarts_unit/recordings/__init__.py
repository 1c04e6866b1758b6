"""The built-in sounds and the owner's: finding, decoding and cleaning them."""
