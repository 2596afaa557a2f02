"""Empty: pygame imports it, but the web build has none of its modules."""
