"""Drawing the nine fields of a campaign, and what stands beside them."""
