"""Browser's Node process, over a relay."""
