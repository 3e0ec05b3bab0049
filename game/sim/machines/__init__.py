"""Toys that are joined by signals: senders, and the actors that answer them."""
