"""Control attributes, their selection and their bins."""
