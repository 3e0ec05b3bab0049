"""The colours that several drawings share."""

INK, CREAM, GOLD, JELLY, RIM = "#2d1547", "#fff6e6", "#ffd23f", "#ff2e9e", "#ffe0f4"
LEAF, LEAF_LIGHT, CORAL = "#3fa14b", "#62bd4e", "#ff6b57"
HAZARD, HAZARD_TIP = "#24102f", "#ff5a4d"
