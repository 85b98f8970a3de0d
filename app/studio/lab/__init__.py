"""What the Lab does: the questions that a designer asks, and the studies that answer them."""
