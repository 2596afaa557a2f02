"""Menus, described as data, then laid out, drawn and mirrored for assistive technology."""
