"""Reads YAML, CSV, JSON and workbooks into text and trees that know where each part was written."""
