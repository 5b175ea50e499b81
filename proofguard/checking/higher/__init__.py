"""What a THF proof needs beyond a TFF one. A first-order proof imports none of it."""
