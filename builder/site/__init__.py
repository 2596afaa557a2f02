"""Everything around the runtime: what goes into the site, the page, and where it is written."""
