"""The tools that people use: the command line, scenario tests, the lab, printed rules and the studio."""
