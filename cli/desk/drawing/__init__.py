"""The desk's panes as Rich text, for a given width. Nothing here reads markup."""
