"""A drawing as plain shapes, with the type and the pictures in it. It knows nothing of games."""
