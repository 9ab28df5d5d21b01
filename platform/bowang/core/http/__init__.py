"""What every page and API view shares."""
