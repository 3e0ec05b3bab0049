"""What stands in a level with no body: flags, prizes, spikes, signs and the rocket."""
