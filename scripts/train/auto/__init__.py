"""The two text models of the default detector."""
