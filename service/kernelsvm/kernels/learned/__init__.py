"""The learned kernel as a value. `learning.metric` fits it."""
