"""One module a group of commands, each with `register(subparsers)`."""
