"""Passes over the intermediate form. Each makes routines faster, or makes something about them explicit."""
