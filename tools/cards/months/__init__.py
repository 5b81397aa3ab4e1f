"""One module a month, each with a `cards()` that returns its four cards."""
