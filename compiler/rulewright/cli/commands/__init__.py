"""One module for each command. Each defines a click command named `command`."""
