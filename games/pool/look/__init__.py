"""How the table, balls, cue and dials are drawn."""
