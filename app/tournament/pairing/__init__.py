"""Who plays whom. Each way of pairing is a function of numbers alone, and knows nothing of a day."""
