"""Players that write ordinary orders, and the self-play that shakes the rules with them."""
