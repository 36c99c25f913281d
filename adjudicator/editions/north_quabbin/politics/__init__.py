"""What war and peace add to the procedure: borders that are closed, and how territories are captured."""
