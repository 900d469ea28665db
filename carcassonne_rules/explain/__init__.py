"""Awards, features and findings as sentences and as JSON. Computes no score."""
