"""What a cell shows, masked and limited in size."""
