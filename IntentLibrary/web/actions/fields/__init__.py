"""How text gets into a field, and into a control that is more than one plain field."""
