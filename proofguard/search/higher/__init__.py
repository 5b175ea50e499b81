"""Evidence for higher-order questions, and the Skolemizations that their provers leave out."""
