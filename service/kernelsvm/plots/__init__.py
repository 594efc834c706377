"""Pictures of models and similarities. Import the drawing modules late: matplotlib takes a second to load."""
