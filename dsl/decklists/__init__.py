"""Reads deck lists as people type them and as sites export them. Every line is read, reported or refused."""
