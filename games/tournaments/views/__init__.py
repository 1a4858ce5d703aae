"""A tournament's pages: the organiser's, under the club's link, and everybody's, under its own."""
