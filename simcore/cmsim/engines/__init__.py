"""What happens under traffic? The two engines, and what they share."""
