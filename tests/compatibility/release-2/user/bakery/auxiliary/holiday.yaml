layer: auxiliary
says: Wages are doubled, and cakes taste better.
settings:
  wage: 2
rules:
  icing: Cakes have +1 taste.
