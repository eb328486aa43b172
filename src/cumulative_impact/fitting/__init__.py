"""Carries tables to the statistics and back."""
