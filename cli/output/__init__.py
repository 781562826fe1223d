"""Where a finished post goes, and what the narrator is told after it."""
