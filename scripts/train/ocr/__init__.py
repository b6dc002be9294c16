"""Trains the two networks that read the words in a picture, on pages that it draws itself."""
