"""The legs of a route.

A leg is a generator named after its hint's verb, in any module here. It yields one command a tick,
looks at the world in between, and returns when it has arrived.
"""
