"""Fits an element to a real server, and sets its predictions beside what that server did."""
