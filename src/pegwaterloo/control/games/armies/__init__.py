"""What a battle and a campaign share: two armies, an opponent, a seed and the scoring."""
