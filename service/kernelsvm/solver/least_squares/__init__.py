"""The least-squares SVM (Suykens and Vandewalle, 1999), solved exactly or on landmarks."""
