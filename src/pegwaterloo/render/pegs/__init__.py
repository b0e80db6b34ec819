"""Drawing peg boards."""
