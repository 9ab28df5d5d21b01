"""What climbing games share: tricks in which each play must beat the one before."""
