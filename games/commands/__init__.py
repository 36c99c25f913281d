"""What a player can send besides orders: help, press, appeals, absences and the like."""
