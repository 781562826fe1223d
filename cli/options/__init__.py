"""The arguments and options that commands share, and the values that they become."""
