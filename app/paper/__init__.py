"""Cards to take away: as a PDF to cut out, as pictures, and as a deck for Tabletop Simulator."""
