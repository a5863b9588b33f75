"""What ``fill`` does with a control that is more than one plain field."""
