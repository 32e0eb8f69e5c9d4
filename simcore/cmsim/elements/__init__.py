"""What a unit costs on an element: measured, published, estimated or given by the user."""
