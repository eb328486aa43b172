"""The simulated company behind seeds/."""
