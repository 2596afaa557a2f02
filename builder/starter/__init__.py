"""What `pocket-arcade new` copies, with $name and $title filled in."""
