"""`python -m builder.languages [NAME ...]` brings catalogues up to date with the code."""

import argparse
import sys

from builder.errors import BuildError
from builder.languages import PACKS, asset_folders, catalogues
from builder.project import include_own_games


def main() -> None:
    include_own_games()
    folders = {folder.name: folder for folder in asset_folders()}
    parser = argparse.ArgumentParser(
        prog="python -m builder.languages",
        description="Add new messages to the catalogues, and drop those no longer in the code.",
    )
    parser.add_argument("names", nargs="*", choices=list(folders), help="all, by default")
    for name in parser.parse_args().names or folders:
        messages = catalogues.marked_messages(folders[name])
        for code in PACKS:
            path = catalogues.catalogue_file(folders[name], code)
            left = catalogues.update(path, messages)
            print(f"{path}: {len(left)} of {len(messages)} left to translate")


if __name__ == "__main__":
    try:
        main()
    except BuildError as error:
        sys.exit(f"error: {error}")
