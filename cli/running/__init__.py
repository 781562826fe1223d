"""What several commands do alike: run an action, record an entry."""
