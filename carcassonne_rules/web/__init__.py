"""The table page: a stateless JSON API over the library, and the page that uses it."""
