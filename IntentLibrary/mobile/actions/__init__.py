"""The handlers of the verbs on a native screen."""
