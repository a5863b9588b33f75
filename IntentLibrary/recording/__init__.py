"""Recording steps as they run, and exporting them as a suite."""
