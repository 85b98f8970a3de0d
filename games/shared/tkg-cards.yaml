says: The deck of TKG ARENA, and its cycle of elements.

# ASHW is fire, ESBNER water, UKELELE air and OHIF earth.
components:
  enums:
    Element: [ASHW, ESBNER, UKELELE, OHIF]
  attributes:
    element: Element
    value: number

cards:
  "{element} {value}":
    each: {element: Element, value: 1..9}

values:
  prey(element):
    says: The element that this one dominates.
    cases: {ASHW: OHIF, OHIF: UKELELE, UKELELE: ESBNER, ESBNER: ASHW}
  dominates(element, other as Element): element.prey == other

layout:
  colours: {ASHW: red, ESBNER: blue, UKELELE: purple, OHIF: green}
  symbols: {ASHW: ▲, ESBNER: ▼, UKELELE: ●, OHIF: ■}
