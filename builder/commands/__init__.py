"""One module a group of commands, each with `register(subparsers)`."""

import argparse

type Subparsers = argparse._SubParsersAction[argparse.ArgumentParser]
