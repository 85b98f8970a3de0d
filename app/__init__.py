"""What people use: the command line, scenarios and simulation."""
