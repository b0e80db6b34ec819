"""Drawing the field and its bombs."""
