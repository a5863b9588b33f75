"""What differs between Android and iOS."""
