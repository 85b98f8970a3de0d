"""One module for each page of the studio, and the parts that they share."""
