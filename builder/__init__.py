"""Turns the games into a static site. Nothing here is shipped to players."""
