"""The default model. docs/method.md describes it."""
