"""What is not yet part of a game: proposals, invitations and saved drafts."""
