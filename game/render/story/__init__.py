"""What only the story and home show: props, effects, the house and the kin who live there."""
