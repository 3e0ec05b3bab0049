"""From keys, pads and the mouse to commands and menu actions."""
