"""What every kind offers: its commands, widget calls, hint levels and walk-through."""
