"""The arcade's screens. `routes` says how each is reached."""
