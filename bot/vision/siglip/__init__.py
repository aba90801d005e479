"""SigLIP, which puts parts of a picture and the names of dishes into one space."""
