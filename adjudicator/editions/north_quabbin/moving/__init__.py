"""What North Quabbin adds to moving and carrying."""
