"""What can be told of checked rules without playing them: what they keep secret, and what can never take effect."""
