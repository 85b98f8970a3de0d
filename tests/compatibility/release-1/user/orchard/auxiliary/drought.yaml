layer: auxiliary
says: Gardens are smaller, and plums suffer.
settings:
  garden_size: 3
errata:
  Plum: {fruit: 1}
