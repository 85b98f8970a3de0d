"""Words a game's code as English sentences, for the rules that have no `says`.

It reads the code as it is written, beside the game's declarations, so that it can also word a definition that a layer
has replaced and that is therefore never checked. `writer.Writer` is the way in.
"""
