"""The workbench in a browser. `pages/` draws it with NiceGUI, and the modules beside this one do the work."""
