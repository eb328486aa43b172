"""The adaptive model: heavy and lopsided tails, effects tied to precision, shared controls."""
