"""Native Android and iOS screens, read from one page-source snapshot at a time."""
