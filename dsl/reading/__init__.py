"""Files as people save them, to trees that remember where each part was written."""
