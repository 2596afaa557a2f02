"""What every game shares: the loop, screens, replays, saves, text and sound."""
