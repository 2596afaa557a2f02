"""A catalogue of one tiny game, so that the formats are tested apart from the real games."""
